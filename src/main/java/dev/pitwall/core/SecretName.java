package dev.pitwall.core;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names a password in the text that a script types: {@code [password]}, {@code [password_2]} or {@code [password_wifi]}.
 *
 * @param value such as {@code password_wifi}
 */
public record SecretName(@JsonValue String value) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\[(password(?:_[a-z\\d_]{1,40}+)?)]");

    /** {@code number} is from 1. */
    public static SecretName numbered(int number) {
        return new SecretName(number == 1 ? "password" : "password_" + number);
    }

    public static List<SecretName> in(String text) {
        return PLACEHOLDER
                .matcher(text)
                .results()
                .map(found -> new SecretName(found.group(1)))
                .toList();
    }

    public static String replace(String text, Function<SecretName, String> replacement) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(replacement.apply(new SecretName(found.group(1)))));
    }

    public String placeholder() {
        return "[" + value + "]";
    }

    /** The environment variable that gives it. */
    public String variable() {
        return "PITWALL_SECRET_" + value.toUpperCase(Locale.ROOT);
    }
}
