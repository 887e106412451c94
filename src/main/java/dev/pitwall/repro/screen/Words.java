package dev.pitwall.repro.screen;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Splits labels, reports and identifiers into words. */
public final class Words {
    private static final Pattern BREAK =
            Pattern.compile("[^\\p{L}\\p{M}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

    private Words() {}

    /** In lower case; {@code onPresetClick} and {@code preset_list} come apart as a sentence does. */
    public static List<String> of(String text) {
        return BREAK.splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Such as "1 step" and "4 steps". */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
