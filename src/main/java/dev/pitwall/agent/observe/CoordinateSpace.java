package dev.pitwall.agent.observe;

import dev.pitwall.agent.ImageSize;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.input.Point;
import java.util.Locale;

/** The one space that the model is told of: the pixels of the picture that it gets. Each axis has its own scale. */
public record CoordinateSpace(ImageSize device, ImageSize seen) {
    public Point toSeen(Point onDevice) {
        return new Point(
                scale(onDevice.x(), device.width(), seen.width()), scale(onDevice.y(), device.height(), seen.height()));
    }

    /** Throws {@code ARGS_INVALID} for a point off the screen, which shows that the model has the wrong space in mind. */
    public Point toDevice(double x, double y) {
        if (x < 0 || y < 0 || x > seen.width() || y > seen.height()) {
            throw PitwallException.invalid(String.format(
                    Locale.ROOT,
                    "%.0f,%.0f is off the screen: x runs from 0 to %d, and y from 0 to %d.",
                    x,
                    y,
                    seen.width(),
                    seen.height()));
        }
        return new Point(scale(x, seen.width(), device.width()), scale(y, seen.height(), device.height()));
    }

    private static int scale(double value, int from, int to) {
        return (int) Math.min(to - 1, Math.round(value * to / from));
    }
}
