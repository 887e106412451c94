package dev.pitwall.device.touchscreen;

import static dev.pitwall.core.Patterns.number;

import dev.pitwall.core.Patterns;
import dev.pitwall.device.input.Point;
import java.util.Optional;
import java.util.regex.Pattern;

/** The main display's size as it is now turned, and by how many quarter turns that is. */
record DisplayRotation(int width, int height, int rotation) {
    private static final Pattern INFO = Pattern.compile(
            "mOverrideDisplayInfo=DisplayInfo\\{.{0,400}? real ([1-9]\\d{0,4}) x ([1-9]\\d{0,4}).*?, rotation ([0-3])");

    /** {@code dumpsys display} lists the main display first. */
    static Optional<DisplayRotation> parse(String dump) {
        return Patterns.first(INFO, dump)
                .map(info -> new DisplayRotation(number(info, 1), number(info, 2), number(info, 3)));
    }

    Point pixel(double across, double down) {
        return new Point(within(across, width), within(down, height));
    }

    private static int within(double share, int pixels) {
        return (int) Math.max(0, Math.min(pixels - 1, Math.floor(share * pixels)));
    }
}
