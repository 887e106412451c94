package dev.pitwall.core;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the names that someone may have meant. */
public final class Spelling {
    private static final int SUGGESTIONS = 3;
    private static final int MAX_TYPO_LENGTH = 80;

    private Spelling() {}

    /** {@code " Did you mean a or b?"}, ready to follow a sentence; empty if nothing is close. */
    public static String suggest(String typed, Collection<String> names) {
        if (typed.isEmpty() || typed.length() > MAX_TYPO_LENGTH) {
            return "";
        }
        String wanted = typed.toLowerCase(Locale.ROOT);
        List<String> near = names.stream()
                .filter(name -> isNear(wanted, name.toLowerCase(Locale.ROOT)))
                .sorted(Comparator.comparingInt(name -> distance(wanted, name.toLowerCase(Locale.ROOT))))
                .limit(SUGGESTIONS)
                .toList();
        return near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?";
    }

    private static boolean isNear(String wanted, String name) {
        return name.contains(wanted) || distance(wanted, name) <= Math.max(1, wanted.length() / 3);
    }

    private static int distance(String left, String right) {
        return LevenshteinDistance.getDefaultInstance().apply(left, right);
    }
}
