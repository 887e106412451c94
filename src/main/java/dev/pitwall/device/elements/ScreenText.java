package dev.pitwall.device.elements;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Compares text as a person reads it, who cannot tell one kind of space from another, or a line break from either. */
public final class ScreenText {
    /** Direction marks, soft hyphens and the like. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x{FE00}-\\x{FE0F}]+");

    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+([.,:]\\d+)*");

    private ScreenText() {}

    /** The text as it would be typed: on one line, with plain spaces, quotes and dashes. */
    public static String plain(String text) {
        return fold(text).strip();
    }

    /** Blank text is the same only as itself, or it would stand for every element that has none. */
    public static boolean same(String shown, String wanted) {
        String plain = plain(wanted);
        return shown.equals(wanted) || (!plain.isEmpty() && plain(shown).equals(plain));
    }

    /** Whether {@code part} is anywhere in the text, in any case. */
    public static boolean contains(String shown, String part) {
        String folded = fold(part).toLowerCase(Locale.ROOT);
        return folded.isEmpty()
                ? shown.contains(part)
                : fold(shown).toLowerCase(Locale.ROOT).contains(folded);
    }

    /** The text with # for each number, which clocks, counters and progress keep changing. */
    public static String withoutNumbers(String text) {
        return NUMBER.matcher(text).replaceAll("#");
    }

    private static String fold(String text) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("");
        return StringUtils.replaceChars(SPACES.matcher(visible).replaceAll(" "), "‘’“”‐–—−", "''\"\"----");
    }
}
