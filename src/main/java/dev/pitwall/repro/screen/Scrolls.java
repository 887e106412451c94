package dev.pitwall.repro.screen;

import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.ScrollArea;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Swipes that move a list by most of a page, slowly enough not to fling it. */
public final class Scrolls {
    private static final Bounds UNIT = new Bounds(0, 0, 100, 100);
    private static final int NEAR_PERCENT = 20;
    private static final int FAR_PERCENT = 80;

    private Scrolls() {}

    public static Step onward(Element list) {
        return swipe(list, FAR_PERCENT, NEAR_PERCENT);
    }

    public static Step back(Element list) {
        return swipe(list, NEAR_PERCENT, FAR_PERCENT);
    }

    /** Whether {@link #onward} would change no value. A number picker scrolls too. */
    public static boolean isHarmless(Element list) {
        return ScrollArea.of(list)
                .flatMap(area -> safeStart(area, FAR_PERCENT, NEAR_PERCENT))
                .isPresent();
    }

    /** Where a finger comes down to scroll the list one way or the other. */
    static Stream<Point> ends(Element list) {
        return Stream.of(onward(list), back(list)).flatMap(swipe -> swipe.point().stream());
    }

    private static Step swipe(Element list, int fromPercent, int toPercent) {
        ScrollArea area = new ScrollArea(list);
        Point from = safeStart(area, fromPercent, toPercent).orElse(along(area, fromPercent));
        Point end = along(area, toPercent);
        return Step.swipe(from, area.isSideways() ? new Point(end.x(), from.y()) : new Point(from.x(), end.y()));
    }

    /** Off any slider, and still far enough from the swipe's end to move the list. */
    private static Optional<Point> safeStart(ScrollArea area, int fromPercent, int toPercent) {
        Point from = along(area, fromPercent);
        Point to = along(area, toPercent);
        return area.safeStart(
                from,
                Element.withDescendants(List.of(area.element())),
                point -> point.distanceTo(from) < point.distanceTo(to));
    }

    private static Point along(ScrollArea area, int percent) {
        Point place = area.isSideways() ? new Point(percent, 50) : new Point(50, percent);
        return Step.touch(Step.TAP, place)
                .moved(UNIT, area.element().bounds())
                .point()
                .orElseThrow();
    }
}
