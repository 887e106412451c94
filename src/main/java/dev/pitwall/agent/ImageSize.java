package dev.pitwall.agent;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A picture's size in pixels. */
public record ImageSize(int width, int height) {
    public static final int MAX_SIDE = 8000;

    private static final Pattern WRITTEN = Pattern.compile("([1-9]\\d{0,3})\\s*[xX×]\\s*([1-9]\\d{0,3})");

    /** Throws {@link IllegalArgumentException} to say what the text should be. */
    public static ImageSize parse(String text) {
        Matcher sides = WRITTEN.matcher(text.strip());
        ImageSize size = sides.matches()
                ? new ImageSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)))
                : null;
        if (size == null || Math.max(size.width, size.height) > MAX_SIDE) {
            throw new IllegalArgumentException("a width and a height of up to " + MAX_SIDE + ", such as 1024x768");
        }
        return size;
    }

    /** Shrunk, with its shape kept, if it is wider than {@code limit}. */
    public ImageSize atMostWide(int limit) {
        return width <= limit ? this : new ImageSize(limit, Math.max(1, Math.round((float) height * limit / width)));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
