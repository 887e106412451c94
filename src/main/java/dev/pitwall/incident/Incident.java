package dev.pitwall.incident;

import dev.pitwall.crash.Crash;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A moment worth coming back to: a crash, or a mark that somebody made.
 *
 * @param time on this machine's clock
 * @param build the device's fingerprint, where it is known
 * @param crash absent for a mark
 */
public record Incident(
        long id,
        String device,
        Instant time,
        String title,
        @Nullable String build,
        @Nullable Crash crash) {

    /** Not a cached process being reclaimed, nor a crash that the device remembers from some unknown time. */
    boolean isWorthRecording() {
        return crash == null || (!crash.routine() && crash.hostTime() != null);
    }

    /** What it is grouped by: a crash's signature. Each mark stands alone. */
    public String signature() {
        return crash == null ? "mark:" + id : crash.signature();
    }
}
