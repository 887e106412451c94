package dev.pitwall.crash;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.crash.text.CrashText;
import dev.pitwall.crash.text.Hangs;
import dev.pitwall.crash.text.JavaCrashes;
import dev.pitwall.crash.text.NativeCrashes;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code dumpsys dropbox --print}, which outlives the log buffers and a reboot. */
final class Dropbox {
    static final List<String> TAGS = Stream.concat(
                    Stream.of("data_app", "system_app", "system_server")
                            .flatMap(owner -> Stream.of(owner + "_crash", owner + "_native_crash", owner + "_anr")),
                    Stream.of("system_server_watchdog", "SYSTEM_TOMBSTONE"))
            .toList();

    private static final Pattern RULE = Pattern.compile("^={40}\\R", Pattern.MULTILINE);
    private static final Pattern TAG = Pattern.compile("\\A\\d{4}-\\S+ \\S+ (\\S+) \\(");
    private static final Pattern PROCESS = CrashText.line("Process: (\\S+)");
    private static final Pattern PID = CrashText.line("PID: (\\d{1,9})");
    private static final Pattern BUILD = CrashText.line("Build: (\\S+)");
    private static final Pattern TOMBSTONE_TIME = CrashText.line("Timestamp: (\\d{4}-.*)");

    private Dropbox() {}

    static List<Crash> parse(String dump) {
        return RULE.splitAsStream(dump.replace("\r\n", "\n"))
                .flatMap(entry -> read(entry).filter(crash -> !OwnTools.crashed(crash, entry)).stream())
                .toList();
    }

    private static Optional<Crash> read(String entry) {
        String tag = CrashText.find(TAG, entry);
        String[] parts = entry.split("\n\n", 2);
        // An entry whose contents were pruned is its heading alone.
        if (tag == null || !TAGS.contains(tag) || entry.strip().lines().limit(2).count() < 2) {
            return Optional.empty();
        }
        String headers = parts[0];
        // A tombstone may be copied to dropbox only at the next boot.
        String dated = requireNonNullElse(
                tag.equals("SYSTEM_TOMBSTONE") ? CrashText.find(TOMBSTONE_TIME, entry) : null, headers);
        Sighting found = Sighting.listed(
                Crash.Source.DROPBOX,
                dated,
                CrashText.find(PROCESS, headers),
                CrashText.find(PID, headers),
                CrashText.find(BUILD, headers));
        if (tag.endsWith("_native_crash") || tag.equals("SYSTEM_TOMBSTONE")) {
            return NativeCrashes.readTombstone(entry).map(told -> found.crash(Crash.Kind.NATIVE, told));
        }
        if (tag.endsWith("_crash")) {
            return Optional.of(found.crash(Crash.Kind.JAVA, JavaCrashes.read(parts.length < 2 ? "" : parts[1])));
        }
        return Optional.of(
                tag.endsWith("_anr")
                        ? found.crash(Crash.Kind.ANR, Hangs.readAnr(entry))
                        : found.crash(Crash.Kind.WATCHDOG, Hangs.readWatchdog(entry)));
    }
}
