package dev.pitwall.journal;

import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to a device.
 *
 * @param unit the id of the unit that was changed
 * @param device its key at the time
 */
public record Operation(
        long id,
        Instant time,
        long unit,
        String device,
        Caller caller,
        String tool,
        String summary,
        Undo undo,
        @Nullable Instant rolledBack) {

    /**
     * How a change is taken back.
     *
     * @param steps ordinary tool calls, so that a rollback is held to every rule that they are
     * @param lost what they do not restore, or why there are none
     */
    public record Undo(List<Invocation> steps, @Nullable String lost) {
        public static Undo impossible(String why) {
            return new Undo(List.of(), why);
        }
    }

    public boolean canRollBack() {
        return rolledBack == null && !undo.steps().isEmpty();
    }
}
