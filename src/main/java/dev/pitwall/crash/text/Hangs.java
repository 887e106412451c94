package dev.pitwall.crash.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads ANRs and watchdog resets. They are signed by their reason, which is all that every record of one gives. */
public final class Hangs {
    public static final String WATCHDOG_BANNER = "*** WATCHDOG KILLING SYSTEM PROCESS: ";
    public static final String TRACE_BANNER = "----- pid ";

    private static final Pattern PROCESS = CrashText.line("(?:ANR in|Process:|Cmd line:) (\\S+)");
    private static final Pattern PID = CrashText.line("(?:PID:|----- pid) (\\d{1,9})");
    private static final Pattern REASON = CrashText.line("(?:Reason|Subject): (.*)");
    private static final Pattern COMPONENT_OR_ACTION = Pattern.compile("(?:act=|\\w/(?=\\w*+\\.))([\\w.$]++)");
    private static final Pattern LOCK_HOLDER = Pattern.compile("held by thread (\\d{1,9})");
    private static final Pattern BLOCKED =
            Pattern.compile("Blocked in (?:handler on|monitor) (.+?)(?: on | \\(| for |,|$)");

    private Hangs() {}

    /** From the activity manager's log entry, a trace file or a dropbox entry. Other processes' traces may follow. */
    public static ParsedCrash readAnr(String text) {
        String trace = text.substring(Math.max(0, text.indexOf(TRACE_BANNER))).split("\n----- end ", 2)[0];
        String main = thread(trace, "\"main\" ");
        String reason = CrashText.find(REASON, text);
        String stack = main.isEmpty() ? trace : main + "\n\n" + lockHolder(trace, main);
        return ParsedCrash.of(null, reason, reason == null ? byFrames(main) : byReason(reason), stack)
                .about(CrashText.find(PROCESS, text), CrashText.find(PID, text))
                .headedBy(trace);
    }

    public static ParsedCrash readWatchdog(String text) {
        String reason = text.startsWith(WATCHDOG_BANNER)
                ? text.lines().findFirst().orElseThrow().substring(WATCHDOG_BANNER.length())
                : CrashText.find(REASON, text);
        String blocked = reason == null ? null : CrashText.find(BLOCKED, reason);
        Signatures.Parts parts =
                Signatures.Parts.of(blocked == null ? Signatures.withoutVolatileParts(reason) : blocked);
        return ParsedCrash.of(null, reason, parts, text.split("\n----- end ", 2)[0])
                .about("system_server", null);
    }

    /** The kind of wait and the component that it was for, without the details that follow them. */
    public static Signatures.Parts byReason(String reason) {
        String kind = Signatures.withoutVolatileParts(
                reason.replaceAll("ProcessRecord\\{[^{}]*+}", "").split("[({:,]|(?<!\\S)\\S+/", 2)[0]);
        String component = CrashText.find(COMPONENT_OR_ACTION, reason);
        return Signatures.Parts.of(kind, component == null ? "" : Signatures.simpleName(component));
    }

    private static Signatures.Parts byFrames(String mainThread) {
        List<String> signed =
                JavaFrames.in(mainThread).ownOrAll().stream().limit(2).toList();
        return new Signatures.Parts(
                signed.stream().limit(1).map(JavaFrames::brief).toList(), signed);
    }

    /** Whoever holds the lock that the main thread waits for is the likelier culprit. */
    private static String lockHolder(String trace, String mainThread) {
        String holder = CrashText.find(LOCK_HOLDER, mainThread);
        return holder == null ? "" : thread(trace, " tid=" + holder + " ");
    }

    private static String thread(String trace, String inHeading) {
        List<String> rest = trace.lines()
                .dropWhile(line -> !(line.startsWith("\"") && line.contains(inHeading)))
                .toList();
        return Stream.concat(rest.stream().limit(1), rest.stream().skip(1).takeWhile(line -> line.startsWith(" ")))
                .collect(Collectors.joining("\n"));
    }
}
