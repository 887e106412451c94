package dev.pitwall.core;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.SensitiveValue.Kind;
import java.util.Set;
import java.util.function.BiFunction;

/** Hides what should not leave the bench, in text that goes to a model or is passed on. */
public final class Masking {
    private Masking() {}

    /** Replaces passwords, tokens, emails, phone numbers, VINs, MAC addresses and coordinates with their kind in brackets. */
    public static String mask(String text) {
        return maskField("", text);
    }

    /** A copy with every string masked, but for those of {@code keptFields}. */
    public static JsonNode mask(JsonNode json, Set<String> keptFields) {
        return Json.withStrings(json, (field, text) -> keptFields.contains(field) ? text : maskField(field, text));
    }

    /** Shortens text that is masked later. The cut never falls within a value, whose first half would go unrecognised. */
    public static String clip(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        String plain = Secrets.hide(text);
        return SensitiveValue.in(plain).stream()
                .filter(value -> value.start() < limit && value.end() >= limit)
                .findFirst()
                .map(value -> plain.substring(0, value.start()) + "…")
                .orElseGet(() -> Excerpts.clip(plain, limit));
    }

    public static boolean isSensitive(String text) {
        return !mask(text).equals(text);
    }

    /** Whether the text holds a sensitive value, or a placeholder for one. */
    public static boolean isPersonal(String text) {
        return hasPlaceholder(text) || isSensitive(text);
    }

    /** Whether the text has been masked, with or without numbers. */
    public static boolean hasPlaceholder(String text) {
        return SensitiveValue.PLACEHOLDER.matcher(text).find();
    }

    /** Puts what {@code placeholder} gives in the place of each value. {@code field} is the text's name, or empty. */
    static String replace(String field, String plain, BiFunction<Kind, String, String> placeholder) {
        StringBuilder masked = new StringBuilder();
        int from = 0;
        for (SensitiveValue value : SensitiveValue.inField(field, plain)) {
            masked.append(plain, from, value.start())
                    .append(placeholder.apply(value.kind(), plain.substring(value.start(), value.end())));
            from = value.end();
        }
        return from == 0 ? plain : masked.append(plain, from, plain.length()).toString();
    }

    private static String maskField(String field, String text) {
        return replace(field, Secrets.hide(text), (kind, value) -> "[" + kind.label() + "]");
    }
}
