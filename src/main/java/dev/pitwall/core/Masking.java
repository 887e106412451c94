package dev.pitwall.core;

import java.util.List;
import java.util.regex.Pattern;

/** Hides what should not leave the bench in text that goes to a model or into a ticket. */
public final class Masking {
    private record Rule(Pattern pattern, String replacement) {
        Rule(String regex, String replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    /** Opens the group that the rules using it close and keep. */
    private static final String SECRET_KEY =
            "(?i)((?:token|secret|password|passwd|passphrase|psk|api[_-]?key|session[_-]?id)[\"']?\\s?[=:]\\s?";

    /** Every repetition is bounded or anchored by a look-behind, so that time stays linear. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    "\\b((?i:bearer) (?=[\\w.~+/=-]{8})|(?i:authorization\"?:? ?\"?basic) |Basic (?=[a-z]{0,64}[A-Z\\d]\\S{7}))[\\w.~+/=-]++",
                    "$1[token]"),
            new Rule(SECRET_KEY + "([\"']))(?:[^\"'\\n]{1,512}+(?=\\2)|[^\\s\"']++)", "$1[token]"),
            // The window manager's tokens are binder objects, and name the window that a crash is about.
            new Rule(SECRET_KEY + ")(?!\\[token]|null\\b|android\\.|Token\\{)[^\\s\"',;&]++", "$1[token]"),
            new Rule("://[^\\s/:@]{1,128}+:[^\\s/@]{1,256}+@", "://[token]@"),
            new Rule("\\b(?:eyJ[\\w-]{8,}+\\.[\\w.-]++|(?:sk-|ghp_|AIza|ya29\\.)[\\w.-]{16,}+)", "[token]"),
            new Rule("(?<![\\w.+-])[\\w.+-]{1,64}+@[A-Za-z][\\w-]{0,62}+(?:\\.[A-Za-z][\\w-]{0,62}+){1,8}", "[email]"),
            new Rule(
                    "(?<!\\w)(?<!\\b\\p{XDigit}{2}:)\\p{XDigit}{2}([:-])(?:\\p{XDigit}{2}\\1){4}\\p{XDigit}{2}(?!\\w|:\\p{XDigit}{2}\\b)",
                    "[mac]"),
            new Rule("\\b(?=[A-Z\\d]{0,16}\\d)(?=\\d{0,16}[A-Z])[A-HJ-NPR-Z\\d]{17}\\b", "[vin]"),
            new Rule("(?<![\\w.])-?\\d{1,2}\\.\\d{4,}+\\s?,\\s?-?\\d{1,3}\\.\\d{4,}+", "[location]"),
            new Rule(
                    "(?i)((?:\\b(?:lat|lon|lng)|latitude|longitude)\"?\\s?[=:]\\s?)-?\\d{1,3}\\.\\d++", "$1[location]"),
            new Rule("(?<![\\w+])\\+\\d(?:[ ()-]{0,2}\\d){7,14}\\b", "[phone]"),
            new Rule("(?<![\\w.-])(?:\\(\\d{3}\\) ?|\\d{3}-)\\d{3}-\\d{4}\\b", "[phone]"),
            new Rule("(?i)\\b(tel:|phone(?:_?number)?\\s?[=:]\\s?)\\d[\\d-]{5,}+", "$1[phone]"));

    private Masking() {}

    /** Replaces passwords, tokens, emails, phone numbers, VINs, MAC addresses and coordinates with their kind in brackets. */
    public static String mask(String text) {
        String masked = Secrets.hide(text);
        for (Rule rule : RULES) {
            masked = rule.pattern().matcher(masked).replaceAll(rule.replacement());
        }
        return masked;
    }
}
