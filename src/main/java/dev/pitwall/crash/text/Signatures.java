package dev.pitwall.crash.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Signatures, such as {@code java:com.example.radio:NullPointerException:Presets.apply:5d41402a}. Repro scripts store
 * them, so what goes into one never changes.
 */
public final class Signatures {
    private static final Pattern VOLATILE =
            Pattern.compile("\\{[^{}]*}|0x\\p{XDigit}+|@\\p{XDigit}+|\\b[a-fA-F]*+\\d\\p{XDigit}*+\\b|\\d+");
    private static final int MAX_WORD_LENGTH = 60;

    private Signatures() {}

    /** What names a fault: {@code shown} is spelled out in the signature, and {@code hashed} only tells faults apart. */
    public record Parts(List<String> shown, List<String> hashed) {
        public static Parts of(String... shown) {
            return new Parts(List.of(shown), List.of());
        }

        public String sign(String kind, String process) {
            List<String> words = new ArrayList<>(List.of(kind, process));
            shown.stream().map(Signatures::word).filter(word -> !word.isEmpty()).forEach(words::add);
            CRC32 hash = new CRC32();
            hash.update((String.join("\n", shown) + "\n" + String.join("\n", hashed)).getBytes(UTF_8));
            return String.join(":", words) + String.format(Locale.ROOT, ":%08x", hash.getValue());
        }
    }

    /** A message without what differs between occurrences: numbers, addresses and dumps of objects. */
    static String withoutVolatileParts(@Nullable String message) {
        return message == null ? "" : VOLATILE.matcher(message).replaceAll("").strip();
    }

    public static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    private static String word(String text) {
        String word = text.strip().replaceAll("[^\\w.$]+", "-").replaceAll("^-|-$", "");
        return word.substring(0, Math.min(word.length(), MAX_WORD_LENGTH));
    }
}
