package dev.pitwall.perf.baseline;

import java.util.Locale;

/** What a comparison found, in the order in which one metric's verdict outweighs another's. */
public enum PerfVerdict {
    REGRESSED,
    /** There were too few samples, or too much noise, to say. */
    UNKNOWN,
    IMPROVED,
    UNCHANGED;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
