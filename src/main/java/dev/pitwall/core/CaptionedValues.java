package dev.pitwall.core;

import dev.pitwall.core.SensitiveValue.Kind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Values that only a caption on a screen gave away, as "Hotspot password" does the word under it. They are masked from
 * then on in the whole process, because messages quote them without the caption.
 */
public final class CaptionedValues {
    private static final int MAX_KEPT = 256;
    private static final int MAX_CAPTION_LENGTH = 60;

    /** A word with a digit in it, or a number in groups. What else follows a caption is the next caption. */
    private static final Pattern VALUE = Pattern.compile("(?=\\D*+\\d)\\S{6,512}+|[\\d\\h()/-]{7,24}+");

    /** Oldest first, and replaced whole. */
    private static volatile Map<String, Kind> known = Map.of();

    private CaptionedValues() {}

    /** Remembers {@code text} if the caption, or id, makes it sensitive. */
    public static void consider(String caption, String text) {
        if (caption.length() <= MAX_CAPTION_LENGTH && VALUE.matcher(text).matches() && !known.containsKey(text)) {
            SensitiveValue.byName(StringUtils.stripEnd(caption, ":： "), text)
                    .filter(value -> !Masking.isSensitive(text))
                    .ifPresent(value -> remember(text, value.kind()));
        }
    }

    static Stream<SensitiveValue> matches(String text) {
        Stream.Builder<SensitiveValue> found = Stream.builder();
        known.forEach((value, kind) -> {
            for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length())) {
                found.add(new SensitiveValue(kind, at, at + value.length()));
            }
        });
        return found.build();
    }

    private static synchronized void remember(String value, Kind kind) {
        Map<String, Kind> more = new LinkedHashMap<>(known);
        more.put(value, kind);
        if (more.size() > MAX_KEPT) {
            more.remove(more.keySet().iterator().next());
        }
        known = more;
    }
}
