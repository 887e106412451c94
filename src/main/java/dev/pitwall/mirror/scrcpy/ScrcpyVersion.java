package dev.pitwall.mirror.scrcpy;

import static dev.pitwall.core.Patterns.number;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Patterns;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;

/** A server's version, which decides the protocol: scrcpy changes it freely between releases. */
record ScrcpyVersion(String name, int major, int minor, int patch) {
    private static final Pattern REFUSAL =
            Pattern.compile("server version \\(((\\d{1,3})\\.(\\d{1,3})(?:\\.(\\d{1,3}))?[\\w.-]*)\\)");
    private static final Comparator<ScrcpyVersion> ORDER = Comparator.comparingInt(ScrcpyVersion::major)
            .thenComparingInt(ScrcpyVersion::minor)
            .thenComparingInt(ScrcpyVersion::patch);
    private static final ScrcpyVersion WIDE_SCROLLING = new ScrcpyVersion("3.3.1", 3, 3, 1);

    /** A server serves only a client of its own version, and names that version to any other. */
    static Optional<ScrcpyVersion> inRefusal(String output) {
        return Patterns.first(REFUSAL, output)
                .map(found -> new ScrcpyVersion(
                        found.group(1),
                        number(found, 2),
                        number(found, 3),
                        Integer.parseInt(requireNonNullElse(found.group(4), "0"))));
    }

    boolean isKnown() {
        return major >= 2 && major <= 4;
    }

    /** From 4.0 the size comes in packets of its own, whose flag pushed the others down a bit. */
    boolean hasSessionPackets() {
        return major >= 4;
    }

    /** The wheel notches that the largest scroll value stands for. */
    int fullScroll() {
        return ORDER.compare(this, WIDE_SCROLLING) >= 0 ? 16 : 1;
    }
}
