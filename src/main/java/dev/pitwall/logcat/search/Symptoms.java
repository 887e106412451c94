package dev.pitwall.logcat.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.block.LogBlock;
import dev.pitwall.logcat.stack.StackFrame;

/** Recognises trouble at a glance, for filters and the overview. Reading a crash properly is the crash package's job. */
public final class Symptoms {
    private static final byte[] ANR = "ANR in ".getBytes(UTF_8);
    private static final byte[] FATAL_SIGNAL = "Fatal signal ".getBytes(UTF_8);
    private static final Substring FATAL_EXCEPTION = new Substring("FATAL EXCEPTION");
    private static final int MAX_ANR_REPORT_LINES = 200;

    private Symptoms() {}

    /** Part of the report of a Java or native crash. */
    public static boolean isCrash(LogBlock block, int index) {
        Level level = block.level(index);
        return level == Level.FATAL
                ? block.tag(index).equals("DEBUG") || block.tag(index).equals("libc")
                : level == Level.ERROR && block.tag(index).equals("AndroidRuntime");
    }

    /** Part of the report that an app is not responding. */
    public static boolean isAnr(LogBlock block, int index) {
        if (block.level(index) != Level.ERROR || !block.tag(index).equals("ActivityManager")) {
            return block.tag(index).equals("am_anr");
        }
        int head = index;
        while (!block.messageStartsWith(head, ANR)) {
            if (!block.continuesPrevious(head)
                    || block.time(head) != block.time(head - 1)
                    || index - head > MAX_ANR_REPORT_LINES) {
                return false;
            }
            head--;
        }
        return true;
    }

    /** The one entry that opens a crash or an ANR. */
    public static boolean startsIncident(LogBlock block, int index) {
        if (!block.level(index).isAtLeast(Level.ERROR)) {
            return false;
        }
        if (!isCrash(block, index)) {
            return block.messageStartsWith(index, ANR) && isAnr(block, index);
        }
        return block.messageStartsWith(index, FATAL_SIGNAL)
                || FATAL_EXCEPTION.isIn(block.text(), block.messageStart(index), block.messageEnd(index));
    }

    /** Holds a Java stack trace, or is a line of one. */
    public static boolean isStackTrace(LogBlock block, int index) {
        if (isFrame(block, index) || (index + 1 < block.size() && continuesTrace(block, index + 1))) {
            return true;
        }
        byte[] text = block.text();
        int end = block.messageEnd(index);
        for (int at = block.messageStart(index); at < end; ) {
            at = EightBytes.indexOf((byte) '\n', text, at, end) + 1;
            if (isFrame(text, at, end)) {
                return true;
            }
        }
        return false;
    }

    /** A frame that was printed as an entry of its own, under the entry before it. */
    public static boolean continuesTrace(LogBlock block, int index) {
        return block.continuesPrevious(index) && isFrame(block, index);
    }

    private static boolean isFrame(LogBlock block, int index) {
        return isFrame(block.text(), block.messageStart(index), block.messageEnd(index));
    }

    /** An indented {@code at a.B.c(B.java:1)}, or {@code ... 12 more}. */
    private static boolean isFrame(byte[] text, int from, int to) {
        int at = from;
        while (at < to && (text[at] == '\t' || text[at] == ' ')) {
            at++;
        }
        if (at == from || to - at < 8) {
            return false;
        }
        if (text[at] == '.' && text[at + 1] == '.' && text[at + 2] == '.' && text[at + 3] == ' ') {
            return text[at + 4] >= '0' && text[at + 4] <= '9';
        }
        return StackFrame.isJava(text, at, to);
    }
}
