package dev.pitwall.logcat.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a Java stack or a native backtrace. What the line does not say is absent.
 *
 * @param module the path of a native frame's library; absent for Java
 * @param function {@code package.Class.method}, or a native symbol without its offset
 * @param inApp whether it is neither Android's, the language's nor a common library's
 */
public record StackFrame(
        @Nullable String module,
        @Nullable String function,
        @Nullable String file,
        @Nullable Integer line,
        boolean inApp) {
    private static final Pattern SOURCE =
            Pattern.compile("(?:Native [Mm]ethod|Unknown Source|unavailable|([^:()]++))?(?::(\\d{1,9}))?\\)");
    private static final Pattern PLATFORM_CLASS = Pattern.compile(
            "(java|javax|jdk|sun|libcore|dalvik|android|androidx|kotlin|kotlinx|com\\.android\\.internal"
                    + "|com\\.google\\.common|com\\.google\\.android\\.material)\\.");
    private static final Pattern NATIVE = Pattern.compile("[ \\t]*+(?:native: )?#\\d+ +pc \\p{XDigit}+ +(\\S+)(.*)");
    private static final Pattern NOT_THE_SYMBOL = Pattern.compile(" \\((BuildId: |offset 0x|deleted)[^()]*+\\)");
    private static final Pattern SYMBOL = Pattern.compile(" \\((.+?)(?:\\+\\d++)?\\)\\s*+");

    /** In the order of the text. */
    public static Stream<StackFrame> allIn(String stack) {
        return stack.lines().flatMap(line -> parse(line).stream());
    }

    public static Optional<StackFrame> parse(String line) {
        byte[] text = line.getBytes(UTF_8);
        if (isJava(text, 0, text.length)) {
            String function = line.substring(line.indexOf("at ") + 3, line.indexOf('('));
            Matcher source = SOURCE.matcher(line.substring(line.indexOf('(') + 1));
            boolean placed = source.lookingAt();
            Integer number = placed && source.group(2) != null ? Integer.valueOf(source.group(2)) : null;
            return Optional.of(new StackFrame(
                    null,
                    function,
                    placed ? source.group(1) : null,
                    number,
                    !PLATFORM_CLASS.matcher(function).lookingAt()));
        }
        Matcher frame = NATIVE.matcher(line);
        if (!frame.lookingAt()) {
            return Optional.empty();
        }
        String module = frame.group(1);
        Matcher symbol = SYMBOL.matcher(NOT_THE_SYMBOL.matcher(frame.group(2)).replaceAll(""));
        boolean inApp = !module.startsWith("/system/") && !module.startsWith("/apex/");
        return Optional.of(new StackFrame(module, symbol.matches() ? symbol.group(1) : null, null, null, inApp));
    }

    /** Whether UTF-8 text starts with {@code at a.B.c(}, past its indent. Filters ask it of millions of entries. */
    public static boolean isJava(byte[] text, int from, int to) {
        int at = from;
        while (at < to && (text[at] == '\t' || text[at] == ' ')) {
            at++;
        }
        int name = at + 3;
        if (name >= to || text[at] != 'a' || text[at + 1] != 't' || text[at + 2] != ' ') {
            return false;
        }
        at = name;
        while (at < to && text[at] != '(' && text[at] != ' ' && (text[at] < '\t' || text[at] > '\r')) {
            at++;
        }
        return at > name && at < to && text[at] == '(';
    }
}
