package dev.pitwall.core;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Picks values out of text. */
public final class Patterns {
    private Patterns() {}

    public static Optional<MatchResult> first(Pattern pattern, String text) {
        return pattern.matcher(text).results().findFirst();
    }

    /** The first group of the first match. */
    public static Optional<String> group(Pattern pattern, String text) {
        return first(pattern, text).map(match -> match.group(1));
    }

    /** A group that the pattern has limited to the digits of an {@code int}. */
    public static int number(MatchResult match, int group) {
        return Integer.parseInt(match.group(group));
    }
}
