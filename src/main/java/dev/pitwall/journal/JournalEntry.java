package dev.pitwall.journal;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Failure;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Risk;
import dev.pitwall.core.Secrets;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One call through the gate. {@code call} is a script's step as it stands.
 *
 * @param time when the call began, on the host's clock
 * @param device the device's key, which is its serial unless two units share one; absent for a tool that needs no device
 * @param result kept only for a call that changed something
 */
public record JournalEntry(
        Instant time,
        @Nullable String device,
        Caller caller,
        @JsonUnwrapped Invocation call,
        Risk risk,
        Duration duration,
        @Nullable JsonNode result,
        @Nullable Failure failure) {

    public String tool() {
        return call.tool();
    }

    public JsonNode args() {
        return call.args();
    }

    /** Whether this call did something to the device. */
    public boolean acted() {
        return risk != Risk.READ && failure == null;
    }

    /** A touch or a key that was part of a password, with nothing left to tell which. */
    public JournalEntry asPasswordKey() {
        return asTyping(Secrets.HIDDEN, null);
    }

    /** Whether this came of {@link #asPasswordKey}. */
    @JsonIgnore
    public boolean isPasswordKey() {
        return acted() && result == null && args().path("text").asText().equals(Secrets.HIDDEN);
    }

    public JournalEntry asTyping(String text, @Nullable JsonNode typed) {
        Invocation typing = Invocation.typing(text, args().path("display").asInt());
        return new JournalEntry(time, device, caller, typing, risk, duration, typed, failure);
    }

    JournalEntry withoutSecrets() {
        return new JournalEntry(
                time,
                device,
                caller,
                call.withoutSecrets(),
                risk,
                duration,
                result == null ? null : Secrets.hide(result),
                failure == null ? null : failure.withoutSecrets());
    }
}
