package dev.pitwall.repro.screen;

import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.script.Step;
import java.util.stream.Stream;

/** Swipes that move a list by most of a page, slowly enough not to fling it. */
public final class Scrolls {
    private static final Bounds UNIT = new Bounds(0, 0, 100, 100);

    private Scrolls() {}

    public static Step onward(Element list) {
        return swipe(list, 80, 20);
    }

    public static Step back(Element list) {
        return swipe(list, 20, 80);
    }

    /** Where a finger comes down to scroll the list one way or the other. */
    static Stream<Point> ends(Element list) {
        return Stream.of(onward(list), back(list)).flatMap(swipe -> swipe.point().stream());
    }

    private static Step swipe(Element list, int fromPercent, int toPercent) {
        Step swipe = isSideways(list)
                ? Step.swipe(new Point(fromPercent, 50), new Point(toPercent, 50))
                : Step.swipe(new Point(50, fromPercent), new Point(50, toPercent));
        return swipe.moved(UNIT, list.bounds());
    }

    private static boolean isSideways(Element list) {
        return list.className().matches(".*(HorizontalScrollView|ViewPager2?)")
                || (list.children().size() > 1
                        && list.children().stream()
                                        .map(child -> child.bounds().top())
                                        .distinct()
                                        .count()
                                == 1);
    }
}
