package dev.pitwall.crash.text;

import static java.util.Objects.requireNonNull;

import dev.pitwall.logcat.stack.StackFrame;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The methods of a Java stack, innermost first, without what a rebuild changes: generated ones and the numbers of lambdas.
 *
 * @param own those of the app itself, which is where a fault is usually fixed
 */
record JavaFrames(List<String> all, List<String> own) {
    private static final Pattern SYNTHETIC = Pattern.compile(
            "\\$\\$(ExternalSynthetic|InternalSynthetic|Lambda|Nest)|\\$r8\\$|\\.access\\$|\\$default$");
    private static final Pattern COMPILERS_NUMBER = Pattern.compile("(\\$|\\$lambda-|\\$Proxy)\\d+");

    static JavaFrames in(String stack) {
        List<StackFrame> frames =
                StackFrame.allIn(stack).filter(frame -> frame.module() == null).toList();
        return new JavaFrames(methods(frames.stream()), methods(frames.stream().filter(StackFrame::inApp)));
    }

    List<String> ownOrAll() {
        return own.isEmpty() ? all : own;
    }

    /** As {@code Class.method}. */
    static String brief(String method) {
        return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
    }

    private static List<String> methods(Stream<StackFrame> frames) {
        return frames.map(frame -> requireNonNull(frame.function()))
                .filter(method -> !SYNTHETIC.matcher(method).find())
                .map(method -> COMPILERS_NUMBER.matcher(method).replaceAll(""))
                .toList();
    }
}
