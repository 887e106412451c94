package dev.pitwall.core;

/** Shortens text for a prompt, a card or a message. */
public final class Excerpts {
    private Excerpts() {}

    /** At most {@code limit} characters, ending in "…" if any were cut, and never in half a character. */
    public static String clip(String whole, int limit) {
        // A password that the cut ran through could no longer be recognised.
        String text = Secrets.hide(whole);
        if (text.length() <= limit) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(limit - 2)) ? limit - 2 : limit - 1;
        return text.substring(0, end) + "…";
    }

    /** Clipped, and on one line. */
    public static String line(String text, int limit) {
        return clip(text.replaceAll("[\\h\\v\\p{Cc}]+", " ").strip(), limit);
    }
}
