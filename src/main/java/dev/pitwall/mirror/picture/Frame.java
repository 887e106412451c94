package dev.pitwall.mirror.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;

/** Pixels that are drawn into again and again: opaque BGRA outside the heap, which is what a window can show as is. */
public final class Frame {
    /** More than an 8K display has. A damaged header must not be able to ask for gigabytes. */
    static final long MAX_PIXELS = 8192 * 4096;

    /** FFmpeg's fast converters work on whole groups of pixels, and leave out a row's last few if they do not fit. */
    private static final int ROW_ALIGNMENT = 16;

    private ByteBuffer pixels = ByteBuffer.allocateDirect(0);
    private int width;
    private int height;
    private Instant time = Instant.EPOCH;

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** How many pixels a row takes in {@link #pixels}: the width, rounded up. */
    public int stride() {
        return (width + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    }

    /** The same buffer for as long as the size stays the same. */
    public ByteBuffer pixels() {
        return pixels;
    }

    /** When this picture was on the screen. */
    public Instant time() {
        return time;
    }

    /** The colour at a point, as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        return pixels.getInt((y * stride() + x) * Integer.BYTES) & 0xFFFFFF;
    }

    public void copyFrom(Frame other) {
        prepare(other.width, other.height, other.time);
        pixels.put(0, other.pixels, 0, pixels.capacity());
    }

    void prepare(int newWidth, int newHeight, Instant newTime) {
        time = newTime;
        if (newWidth != width || newHeight != height) {
            width = newWidth;
            height = newHeight;
            pixels =
                    ByteBuffer.allocateDirect(stride() * height * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        }
    }
}
