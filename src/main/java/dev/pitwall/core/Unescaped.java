package dev.pitwall.core;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Text with one layer of URL, JSON and XML escapes taken off, which knows where each character came from. */
final class Unescaped {
    private static final Pattern ESCAPE = Pattern.compile("[%\\\\&](?:(?<=%)[0-7]\\p{XDigit}"
            + "|(?<=\\\\)(?:u\\p{XDigit}{4}|[\"'/\\\\nrt])"
            + "|(?<=&)(?:quot|apos|amp|lt|gt|#\\d{2,3}|#x\\p{XDigit}{2});)");

    private final String text;
    private final int[] origins;

    private Unescaped(String text, int[] origins) {
        this.text = text;
        this.origins = origins;
    }

    /** Empty if the text has no escape. */
    static Optional<Unescaped> of(String escaped) {
        Matcher escape = ESCAPE.matcher(escaped);
        if (!escape.find()) {
            return Optional.empty();
        }
        StringBuilder plain = new StringBuilder(escaped.length());
        int[] origins = new int[escaped.length() + 1];
        boolean more = true;
        for (int at = 0; at < escaped.length(); ) {
            origins[plain.length()] = at;
            if (more && at == escape.start()) {
                plain.append(meaningOf(escape.group()));
                at = escape.end();
                more = escape.find();
            } else {
                plain.append(escaped.charAt(at++));
            }
        }
        origins[plain.length()] = escaped.length();
        return Optional.of(new Unescaped(plain.toString(), origins));
    }

    String text() {
        return text;
    }

    /** The index in the escaped text of this index in {@link #text}. */
    int origin(int index) {
        return origins[index];
    }

    private static char meaningOf(String escape) {
        return switch (escape.charAt(0)) {
            case '%' -> (char) Integer.parseInt(escape.substring(1), 16);
            case '&' -> StringEscapeUtils.unescapeXml(escape).charAt(0);
            default -> StringEscapeUtils.unescapeJson(escape).charAt(0);
        };
    }
}
