package dev.pitwall.crash.text;

import static java.util.Objects.requireNonNull;

import dev.pitwall.logcat.stack.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a tombstone, or the one line that libc logs before it. */
public final class NativeCrashes {
    public static final String BANNER = "*** *** *** *** ***";

    private static final Pattern PROCESS = Pattern.compile(">>> (.{1,300}?) <<<");
    private static final Pattern PID = CrashText.line("pid: (\\d{1,9}),");
    private static final Pattern SIGNAL = Pattern.compile("signal \\d+ \\((SIG[A-Z]+)\\)");
    private static final Pattern REASON = CrashText.line("(?:Abort message: '|Cause: )(.*?)'?$");
    private static final Pattern END_OF_FAULTING_THREAD =
            CrashText.line("(?:stack:|memory near|memory map|--- --- ---)");
    private static final Pattern DYING_PROCESS = Pattern.compile(", pid (\\d{1,9}) \\((.*)\\)");
    /** Every abort passes through these on its way out. */
    private static final Pattern ABORT_PATH =
            Pattern.compile("(libc|liblog|libbase|libc\\+\\+\\w*|libsigchain)\\.so.*|libart\\.so .*(Abort|JniAbort).*");

    private static final int FRAMES_SIGNED = 3;

    private NativeCrashes() {}

    /** Empty for a dump that somebody asked for: it has the same shape, and no fatal signal. */
    public static Optional<ParsedCrash> readTombstone(String tombstone) {
        String text = END_OF_FAULTING_THREAD.split(tombstone.substring(Math.max(0, tombstone.indexOf(BANNER))), 2)[0];
        String signal = CrashText.find(SIGNAL, text);
        if (signal == null) {
            return Optional.empty();
        }
        String reason = CrashText.find(REASON, text);
        return Optional.of(ParsedCrash.of(signal, reason, signature(signal, reason, text), text)
                .about(CrashText.find(PROCESS, text), CrashText.find(PID, text))
                .headedBy(text));
    }

    public static Optional<ParsedCrash> readSignalLine(String line) {
        Matcher dying = DYING_PROCESS.matcher(line);
        boolean named = dying.find();
        return Optional.ofNullable(CrashText.find(SIGNAL, line))
                .map(signal -> ParsedCrash.of(signal, null, Signatures.Parts.of(signal), line))
                .map(parsed -> named ? parsed.about(dying.group(2), dying.group(1)) : parsed);
    }

    private static Signatures.Parts signature(String signal, @Nullable String reason, String text) {
        // An abort message may quote the frames of other threads, as "native: #00 pc".
        List<String> frames = text.lines()
                .filter(line -> line.stripLeading().startsWith("#"))
                .flatMap(StackFrame::allIn)
                .map(NativeCrashes::frame)
                .toList();
        List<String> own = frames.stream()
                .filter(frame -> !ABORT_PATH.matcher(frame).matches())
                .toList();
        List<String> signed = new ArrayList<>(
                (own.isEmpty() ? frames : own).stream().limit(FRAMES_SIGNED).toList());
        if (signed.isEmpty()) {
            return Signatures.Parts.of(signal);
        }
        String[] top = signed.get(0).split(" ", 2);
        if (top.length == 1) {
            // A stripped library names no function, and the abort message is all that tells its faults apart.
            signed.add(Signatures.withoutVolatileParts(reason));
        }
        return new Signatures.Parts(List.of(signal, top[top.length - 1].replaceFirst("\\(.*", "")), signed);
    }

    /** The library's file name, and the function if it is known. An app's folder changes with each install. */
    private static String frame(StackFrame frame) {
        String library = requireNonNull(frame.module())
                .replaceFirst("^.*[/!]", "")
                .replaceFirst("^<anonymous:.*", "<anonymous>");
        return frame.function() == null ? library : library + " " + frame.function();
    }
}
