package dev.pitwall.device.touchscreen;

import dev.pitwall.device.input.Point;
import java.util.Optional;
import java.util.regex.Pattern;

/** The main display's size as it is now turned, and by how many quarter turns that is. */
record DisplayRotation(int width, int height, int rotation) {
    private static final Pattern INFO = Pattern.compile(
            "mOverrideDisplayInfo=DisplayInfo\\{.{0,400}? real ([1-9]\\d{0,4}) x ([1-9]\\d{0,4}).*?, rotation ([0-3])");

    /** {@code dumpsys display} lists the main display first. */
    static Optional<DisplayRotation> parse(String dump) {
        return INFO.matcher(dump)
                .results()
                .findFirst()
                .map(info -> new DisplayRotation(
                        Integer.parseInt(info.group(1)),
                        Integer.parseInt(info.group(2)),
                        Integer.parseInt(info.group(3))));
    }

    Point pixel(double across, double down) {
        return new Point(within(across, width), within(down, height));
    }

    private static int within(double share, int pixels) {
        return (int) Math.max(0, Math.min(pixels - 1, Math.floor(share * pixels)));
    }
}
