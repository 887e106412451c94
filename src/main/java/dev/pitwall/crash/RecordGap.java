package dev.pitwall.crash;

import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A time range in which a device may have had crashes that it has no readable record of.
 *
 * @param process whose crashes, or absent for anyone's
 * @param until when it ends on the device's clock, or absent if that is not known
 */
public record RecordGap(
        Crash.Kind kind, @Nullable String process, @Nullable LocalDateTime until, String reason) {
    /** Whether the missing crashes may be further ones like {@code crash}. */
    public boolean mayHide(Crash crash) {
        return kind == crash.kind() && (process == null || process.equals(crash.process()));
    }

    boolean reaches(LocalDateTime time) {
        return until == null || !until.isBefore(time);
    }
}
