package dev.pitwall.recorder.storage;

import static java.util.Objects.requireNonNull;

import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.text.OutputFormat;
import java.time.Instant;

/**
 * A log entry on the recorder's timeline.
 *
 * @param app the package that wrote it; empty if not known
 * @param text as {@code logcat} prints it, perhaps in several lines
 */
public record LogLine(Instant time, Level level, String app, String text) {
    /** {@code entry} must have been captured live, and so have a host time. */
    public static LogLine of(LogEntry entry) {
        return new LogLine(
                requireNonNull(entry.hostTime()), entry.level(), entry.packageName(), OutputFormat.TEXT.format(entry));
    }
}
