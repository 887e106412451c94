package dev.pitwall.repro;

import dev.pitwall.journal.JournalEntry;
import java.time.Instant;
import java.util.List;

/** What was done to a device in a stretch of time, as far as a script should repeat it. */
@FunctionalInterface
public interface InputHistory {
    /** Oldest first. A touch on the device's own screen is given as the {@code tap} or {@code swipe} that repeats it. */
    List<JournalEntry> between(String device, Instant from, Instant to);
}
