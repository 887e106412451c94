package dev.pitwall.device.touchscreen;

import dev.pitwall.core.Patterns;
import dev.pitwall.device.input.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A touch panel. Its axes have a range of their own, and do not turn with the picture.
 *
 * @param node such as {@code /dev/input/event1}
 */
record TouchPanel(String node, Axis across, Axis down) {
    private static final Pattern NODE = Pattern.compile("\\A \\d+: (/dev/input/\\S+)");

    /** Both ends are included. */
    record Axis(int code, int min, int max) {
        double share(int raw) {
            return ((double) raw - min) / length();
        }

        long length() {
            return (long) max - min + 1;
        }
    }

    /** The panels among the devices that {@code getevent -p} lists, in the order of their nodes. */
    static List<TouchPanel> parse(String listing) {
        return Stream.of(listing.split("add device", -1))
                // A mouse, a touch pad and a rotary knob have axes too, and are not direct.
                .filter(device -> device.contains("INPUT_PROP_DIRECT"))
                .flatMap(
                        device -> panel(device, TouchEventParser.ABS_MT_POSITION_X)
                                .or(() -> panel(device, TouchEventParser.ABS_X))
                                .stream())
                .sorted(Comparator.comparingInt((TouchPanel panel) -> panel.node.length())
                        .thenComparing(TouchPanel::node))
                .toList();
    }

    /** The kernel does not say which display a panel covers: one that counts in its pixels does, else the first. */
    static Optional<TouchPanel> covering(DisplayRotation display, List<TouchPanel> panels) {
        return panels.stream()
                .filter(panel -> panel.countsPixelsOf(display))
                .findFirst()
                .or(() -> panels.stream().findFirst());
    }

    Point toPixel(Point raw, DisplayRotation display) {
        double x = across.share(raw.x());
        double y = down.share(raw.y());
        return switch (display.rotation()) {
            case 1 -> display.pixel(y, 1 - x);
            case 2 -> display.pixel(1 - x, 1 - y);
            case 3 -> display.pixel(1 - y, x);
            default -> display.pixel(x, y);
        };
    }

    private boolean countsPixelsOf(DisplayRotation display) {
        // Drivers differ on whether the maximum is the last pixel or their number.
        return Math.abs(across.length() + down.length() - display.width() - display.height()) <= 2;
    }

    private static Optional<TouchPanel> panel(String device, int xCode) {
        return Patterns.group(NODE, device)
                .flatMap(node ->
                        axis(device, xCode).flatMap(x -> axis(device, xCode + 1).map(y -> new TouchPanel(node, x, y))));
    }

    private static Optional<Axis> axis(String device, int code) {
        String line = String.format(Locale.ROOT, " %04x +: value -?\\d+, min (-?\\d{1,9}), max (-?\\d{1,9}),", code);
        return Pattern.compile(line)
                .matcher(device)
                .results()
                .map(range -> new Axis(code, Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2))))
                .filter(axis -> axis.length() > 1)
                .findFirst();
    }
}
