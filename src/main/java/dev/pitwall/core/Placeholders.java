package dev.pitwall.core;

import dev.pitwall.core.SensitiveValue.Kind;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks with numbers, as in {@code [email-2]}, so that a reader can tell values apart and name one. A value keeps its number. */
public final class Placeholders {
    private static final Pattern NUMBERED = Pattern.compile("(?=\\[[a-z]{3,8}-)" + SensitiveValue.PLACEHOLDER);

    private final Map<String, String> byValue = new HashMap<>();
    private final Map<String, String> values = new HashMap<>();
    private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);

    /** {@code field} is the text's name, or empty. */
    public String mask(String field, String text) {
        return Masking.replace(field, Secrets.hide(text), this::placeholderOf);
    }

    /** For a person's instruction. Its passwords stay, because only its reader can tell where one ends. */
    public String maskInstruction(String text) {
        return Masking.replace("", text, (kind, value) -> kind == Kind.TOKEN ? value : placeholderOf(kind, value));
    }

    /** Puts the values back. Throws {@code ARGS_INVALID} for a placeholder that stands for none. */
    public synchronized String reveal(String text) {
        return NUMBERED.matcher(text).replaceAll(found -> {
            String value = values.get(found.group());
            if (value == null) {
                throw PitwallException.invalid(
                        found.group()
                                + " stands for nothing that this Pitwall has shown. Read the screen again, and use a placeholder from there.");
            }
            return Matcher.quoteReplacement(value);
        });
    }

    private synchronized String placeholderOf(Kind kind, String value) {
        // A message quotes a screen's no-break spaces and hyphens as plain ones.
        String plain = Normalizer.normalize(value, Normalizer.Form.NFKC).replace('‐', '-');
        return byValue.computeIfAbsent(plain, unused -> {
            String placeholder = "[" + kind.label() + "-" + counts.merge(kind, 1, Integer::sum) + "]";
            values.put(placeholder, value);
            return placeholder;
        });
    }
}
