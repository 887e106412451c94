package dev.pitwall.device.telecom;

import dev.pitwall.device.system.IndentedText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A call that Telecom has or remembers.
 *
 * @param dialled false for one that came in, and for one that a paired phone was already in when it connected
 * @param obeysEndKey Android keeps that key from an emergency call, one that an app manages, and one not yet placed
 */
public record PhoneCall(String id, boolean live, boolean dialled, boolean obeysEndKey) {
    private static final Pattern CURRENT =
            Pattern.compile("^\\h*+\\[(?:Call id=)?+([\\w@-]++), (?:state=)?+(\\w++)(.*+)", Pattern.MULTILINE);
    private static final Pattern REMEMBERED =
            Pattern.compile("^\\h*+Call ([\\w@-]++): \\{([^{}]*+)", Pattern.MULTILINE);

    private static final Set<String> OVER = Set.of("DISCONNECTING", "DISCONNECTED", "ABORTED");
    private static final Set<String> BEING_PLACED = Set.of("SELECT_PHONE_ACCOUNT", "CONNECTING", "DIALING");
    private static final Set<String> KEY_ENDS = Set.of("CONNECTING", "DIALING", "PULLING", "ACTIVE", "ON_HOLD");

    /** Reads {@code dumpsys telecom}, whose analytics hold the last hundred calls. Empty if it is no such dump. */
    public static Optional<List<PhoneCall>> parse(String dump) {
        String current = IndentedText.under(dump, "mCalls:");
        if (current.isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> details = new LinkedHashMap<>();
        REMEMBERED.matcher(dump).results().forEach(call -> details.put(call.group(1), call.group(2)));
        Map<String, PhoneCall> calls = new LinkedHashMap<>();
        details.forEach((id, detail) -> calls.put(id, of(id, "DISCONNECTED", detail)));
        CURRENT.matcher(current).results().forEach(call -> {
            String id = call.group(1);
            calls.put(id, of(id, call.group(2), call.group(3) + details.getOrDefault(id, "")));
        });
        return Optional.of(List.copyOf(calls.values()));
    }

    private static PhoneCall of(String id, String state, String detail) {
        boolean exempt =
                detail.contains("isEmergency: true") || detail.contains("self_mng") || detail.contains("SELF_MANAGED");
        return new PhoneCall(
                id,
                !OVER.contains(state),
                BEING_PLACED.contains(state) || detail.contains("direction: OUTGOING"),
                KEY_ENDS.contains(state) && !exempt);
    }
}
