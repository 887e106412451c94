package dev.pitwall.crash;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Patterns;
import dev.pitwall.crash.text.CrashText;
import dev.pitwall.crash.text.Hangs;
import dev.pitwall.crash.text.Kills;
import dev.pitwall.crash.text.ParsedCrash;
import dev.pitwall.crash.text.Signatures;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code dumpsys activity exit-info} (Android 11 on): the only record of an app killed without a word. */
final class ExitInfo {
    private static final Pattern RECORD = Pattern.compile("ApplicationExitInfo #\\d+:");
    private static final Pattern PROCESS = Pattern.compile("\\bprocess=(\\S+)");
    private static final Pattern PID = Pattern.compile("\\bpid=(\\d{1,9})");
    private static final Pattern REASON = Pattern.compile("\\breason=(\\d+) ");
    private static final Pattern STATUS = Pattern.compile("\\bstatus=(\\d+)");
    private static final Pattern IMPORTANCE = Pattern.compile("\\bimportance=(\\d{1,9})");
    private static final Pattern DESCRIPTION = Pattern.compile(
            "\\bdescription=(?!null)(?:(?:user request after error|bg anr): )?(.+?)(?: state=|$)", Pattern.MULTILINE);
    private static final Map<String, String> FAULT_SIGNALS = Map.of(
            "4", "SIGILL", "5", "SIGTRAP", "6", "SIGABRT", "7", "SIGBUS", "8", "SIGFPE", "11", "SIGSEGV", "31",
            "SIGSYS");

    private static final int IMPORTANCE_CACHED = 400;
    private static final String SIGNALED = "2";
    private static final String LOW_MEMORY = "3";
    private static final String CRASH = "4";
    private static final String CRASH_NATIVE = "5";
    private static final String ANR = "6";
    private static final String INITIALIZATION_FAILURE = "7";
    private static final String EXCESSIVE_RESOURCE_USAGE = "9";
    private static final String OTHER = "13";

    private ExitInfo() {}

    /** Leaves out the exits that somebody meant: a force-stop, an update, an app that finished. */
    static List<Crash> parse(String dump) {
        return RECORD.splitAsStream(dump)
                .skip(1)
                .map(record -> record.lines()
                        .map(String::strip)
                        .filter(line -> line.matches("\\w+=.*"))
                        .collect(Collectors.joining("\n")))
                .flatMap(record -> Stream.ofNullable(read(record)))
                .toList();
    }

    /** Android trims cached and empty processes all day, and gives the reason as low memory or "other". */
    static boolean wasReclaimed(String dump, int pid) {
        return RECORD.splitAsStream(dump)
                .filter(record -> Patterns.group(PID, record).equals(Optional.of(String.valueOf(pid))))
                .anyMatch(record -> wasCached(record)
                        && Patterns.group(REASON, record)
                                .filter(Set.of(LOW_MEMORY, OTHER)::contains)
                                .isPresent());
    }

    private static @Nullable Crash read(String record) {
        CrashOrigin found = CrashOrigin.listed(
                Crash.Source.EXIT_INFO, record, CrashText.find(PROCESS, record), CrashText.find(PID, record), null);
        String description = CrashText.find(DESCRIPTION, record);
        String status = requireNonNullElse(CrashText.find(STATUS, record), "");
        return switch (requireNonNullElse(CrashText.find(REASON, record), "")) {
            case CRASH ->
                found.crash(Crash.Kind.JAVA, ParsedCrash.of(null, description, Signatures.Parts.of(), record));
            case CRASH_NATIVE -> nativeCrash(found, status, record);
            case ANR ->
                found.crash(
                        Crash.Kind.ANR,
                        ParsedCrash.of(null, description, Hangs.byReason(requireNonNullElse(description, "")), record));
            case LOW_MEMORY -> found.crash(Crash.Kind.KILLED, Kills.forMemory(wasCached(record), record));
            case INITIALIZATION_FAILURE -> found.crash(Crash.Kind.KILLED, Kills.because("Failed to start", record));
            case EXCESSIVE_RESOURCE_USAGE ->
                found.crash(Crash.Kind.KILLED, Kills.because("Excessive resource use", record));
            case SIGNALED -> signaled(found, status, record);
            default -> null;
        };
    }

    private static @Nullable Crash signaled(CrashOrigin found, String signal, String record) {
        if (FAULT_SIGNALS.containsKey(signal)) {
            return nativeCrash(found, signal, record);
        }
        return signal.equals("9")
                ? found.crash(Crash.Kind.KILLED, Kills.because("Signal: Android does not know who sent it", record))
                : null;
    }

    private static Crash nativeCrash(CrashOrigin found, String signal, String record) {
        String name = FAULT_SIGNALS.get(signal);
        return found.crash(
                Crash.Kind.NATIVE,
                ParsedCrash.of(name, null, Signatures.Parts.of(requireNonNullElse(name, "")), record));
    }

    private static boolean wasCached(String record) {
        String importance = CrashText.find(IMPORTANCE, record);
        return importance != null && Integer.parseInt(importance) >= IMPORTANCE_CACHED;
    }
}
