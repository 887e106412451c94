package dev.pitwall.crash;

import dev.pitwall.crash.text.Hangs;
import dev.pitwall.crash.text.JavaCrashes;
import dev.pitwall.crash.text.Kills;
import dev.pitwall.crash.text.NativeCrashes;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines of one crash record, gathered from among the other lines of a log. */
final class CrashBlock {
    /** Enough for a stack overflow, or for the threads of a large app's ANR trace. */
    private static final int MAX_CHARACTERS = 1 << 20;
    /** All that logd keeps of an entry. */
    private static final int MAX_LINE_LENGTH = 4_096;

    private final Form form;
    private final CrashOrigin found;
    private final long order;
    private final StringBuilder text = new StringBuilder();
    private Duration quiet = Duration.ZERO;

    /** The shapes that a record has. */
    enum Form {
        EXCEPTION,
        SIGNAL_LINE,
        TOMBSTONE,
        ANR,
        WATCHDOG,
        KILL;

        /** The form that {@code line} is the first line of. A line outside any log has an empty tag. */
        static @Nullable Form begunBy(String tag, String line) {
            boolean bare = tag.isEmpty();
            if (line.startsWith("FATAL EXCEPTION") || line.startsWith("*** FATAL EXCEPTION")) {
                return bare || tag.equals("AndroidRuntime") ? EXCEPTION : null;
            }
            if (line.startsWith(NativeCrashes.BANNER)) {
                // MediaTek's own crash daemon logs under tags such as AEE_AED.
                return bare || tag.equals("DEBUG") || tag.startsWith("AEE") ? TOMBSTONE : null;
            }
            if (line.startsWith("Fatal signal ")) {
                return bare || tag.equals("libc") ? SIGNAL_LINE : null;
            }
            if (line.startsWith("ANR in ")) {
                return bare || tag.startsWith("ActivityManager") ? ANR : null;
            }
            if (line.startsWith(Hangs.WATCHDOG_BANNER)) {
                return bare || tag.equals("Watchdog") ? WATCHDOG : null;
            }
            return Kills.mayBeIn(tag, line) ? KILL : null;
        }
    }

    CrashBlock(Form form, CrashOrigin found, long order) {
        this.form = form;
        this.found = found;
        this.order = order;
    }

    long order() {
        return order;
    }

    CrashOrigin found() {
        return found;
    }

    boolean isOneLine() {
        return form == Form.SIGNAL_LINE || form == Form.KILL;
    }

    /** Whether this is the line that libc logged ahead of a tombstone, which has now come. */
    boolean announced(Crash crash) {
        return form == Form.SIGNAL_LINE
                && crash.kind() == Crash.Kind.NATIVE
                && Objects.equals(crash.pid(), found.pid());
    }

    void append(String line) {
        quiet = Duration.ZERO;
        if (text.length() < MAX_CHARACTERS) {
            text.append(line, 0, Math.min(line.length(), MAX_LINE_LENGTH)).append('\n');
        }
    }

    /** Notes that time has passed with no new line, and says whether no more can be expected. */
    boolean settlesAfter(Duration time) {
        quiet = quiet.plus(time);
        boolean unwinding = form == Form.SIGNAL_LINE || (form == Form.TOMBSTONE && text.indexOf("#00 ") < 0);
        return quiet.compareTo(unwinding ? Duration.ofSeconds(8) : Duration.ofMillis(300)) >= 0;
    }

    boolean isOfOwnTool(Crash crash) {
        return OwnTools.crashed(crash, text.toString());
    }

    Optional<Crash> read() {
        String all = text.toString();
        return switch (form) {
            case EXCEPTION -> Optional.of(found.crash(Crash.Kind.JAVA, JavaCrashes.read(all)));
            case SIGNAL_LINE -> NativeCrashes.readSignalLine(all).map(told -> found.crash(Crash.Kind.NATIVE, told));
            case TOMBSTONE -> NativeCrashes.readTombstone(all).map(told -> found.crash(Crash.Kind.NATIVE, told));
            case ANR -> Optional.of(found.crash(Crash.Kind.ANR, Hangs.readAnr(all)));
            case WATCHDOG -> Optional.of(found.crash(Crash.Kind.WATCHDOG, Hangs.readWatchdog(all)));
            case KILL -> Kills.read(all).map(told -> found.crash(Crash.Kind.KILLED, told));
        };
    }
}
