package dev.pitwall.agent;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.pitwall.core.Failure;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.SecretName;
import dev.pitwall.core.Secrets;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.model.Usage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param modelTime the part of {@code duration} spent waiting for the model
 * @param actions the calls that changed the device and succeeded, in order
 * @param failure what went wrong, if it was not the task itself that failed
 */
public record Outcome(
        Ending ending,
        String reason,
        int steps,
        Duration duration,
        Duration modelTime,
        Usage usage,
        List<Action> actions,
        @Nullable Failure failure) {

    /** Why it ended. Stored by name. */
    public enum Ending {
        COMPLETED("Completed"),
        /** The model replied in words, as it does to a question. */
        ANSWERED("Answered"),
        /** The task's own {@code until} condition held. */
        CONDITION_MET("Found"),
        /** The model, or the reflector, judged the task failed. */
        FAILED("Failed"),
        CRASHED("Crashed"),
        STUCK("Stuck"),
        /** It ran out of steps, time or tokens. */
        LIMIT_REACHED("Limit reached"),
        REFUSED("Refused by the model"),
        STOPPED("Stopped"),
        DEVICE_LOST("Device lost"),
        /** It could not go on, as with a wrong key or a busy device. */
        ERROR("Could not run");

        private final String title;

        Ending(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public boolean isSuccess() {
            return this == COMPLETED || this == ANSWERED || this == CONDITION_MET;
        }
    }

    /**
     * A call as a script would make it: in device pixels, with no serial.
     *
     * @param target finds the element that a touch was aimed at, if its words or id tell it from all the others
     * @param secrets the passwords that its text names; they are never saved
     */
    public record Action(
            @JsonUnwrapped Invocation call,
            @Nullable Selector target,
            @JsonIgnore Map<SecretName, String> secrets) {

        @JsonCreator
        public Action(@JsonUnwrapped Invocation call, @JsonProperty("target") @Nullable Selector target) {
            this(call, target, Map.of());
        }

        public Action withoutSecrets() {
            boolean named = target != null && !Secrets.hide(target.toString()).equals(target.toString());
            return new Action(call.withoutSecrets(), named ? null : target);
        }
    }

    /** For a run that ended before its first step. */
    public static Outcome notStarted(Ending ending, PitwallException cause) {
        return new Outcome(
                ending, cause.getMessage(), 0, Duration.ZERO, Duration.ZERO, Usage.NONE, List.of(), cause.failure());
    }

    public Outcome withoutSecrets() {
        return new Outcome(
                ending,
                Secrets.hide(reason),
                steps,
                duration,
                modelTime,
                usage,
                actions.stream().map(Action::withoutSecrets).toList(),
                failure == null ? null : failure.withoutSecrets());
    }

    public String describe() {
        return ending.title() + ": " + reason;
    }

    public boolean hasSteps() {
        return steps > 0;
    }

    /** Such as "4 steps in 21 s · 9,100 tokens in, 240 out". */
    public String cost() {
        String taken = hasSteps() ? steps + (steps == 1 ? " step in " : " steps in ") : "";
        return taken + Math.max(1, Math.round(duration.toMillis() / 1000.0)) + " s · " + usage.describe();
    }
}
