package dev.pitwall.device.elements;

import dev.pitwall.device.input.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An element that scrolls, and where a finger can drag it without moving a slider. */
public record ScrollArea(Element element) {
    /** The controls whose value follows a finger. Some of them say that they scroll. */
    private static final Pattern VALUE_CONTROL =
            Pattern.compile("SeekBar|Slider|RatingBar|(?:Number|Date|Time)Picker|Spinner|Switch(?!er)");

    private static final Pattern SIDEWAYS = Pattern.compile(".*(?:HorizontalScrollView|ViewPager2?)");
    /** A slider's thumb, and the part that takes touches, can reach beyond its bounds. */
    private static final int MARGIN = 16;

    private static final int GRID_LINES = 32;

    /** Absent for what does not scroll, or has a value that scrolling sets. */
    public static Optional<ScrollArea> of(Element element) {
        return element.is(Element.Trait.SCROLLABLE) && !holdsValue(element)
                ? Optional.of(new ScrollArea(element))
                : Optional.empty();
    }

    /** A tree does not say which way an element scrolls, so this goes by its class and by how its children lie. */
    public boolean isSideways() {
        List<Element> children = element.children();
        return SIDEWAYS.matcher(element.className()).matches()
                || (children.size() > 1
                        && children.stream()
                                        .map(child -> child.bounds().top())
                                        .distinct()
                                        .count()
                                == 1);
    }

    /** The {@code allowed} point nearest to {@code wanted} that is on no control with a value among {@code around}. */
    public Optional<Point> safeStart(Point wanted, List<Element> around, Predicate<Point> allowed) {
        List<Bounds> controls = around.stream()
                .filter(other -> holdsValue(other) && !other.bounds().isEmpty())
                .map(Element::bounds)
                .map(b -> new Bounds(b.left() - MARGIN, b.top() - MARGIN, b.right() + MARGIN, b.bottom() + MARGIN))
                .toList();
        Bounds area = element.bounds();
        return lines(wanted.x(), area.left(), area.right())
                .flatMap(x -> lines(wanted.y(), area.top(), area.bottom()).map(y -> new Point(x, y)))
                .sorted(Comparator.comparingDouble(wanted::distanceTo))
                .filter(allowed)
                .filter(point -> controls.stream().noneMatch(control -> control.contains(point)))
                .findFirst();
    }

    private static Stream<Integer> lines(int wanted, int from, int to) {
        return IntStream.concat(
                        IntStream.of(wanted),
                        IntStream.range(1, GRID_LINES).map(line -> from + (to - from) * line / GRID_LINES))
                .boxed();
    }

    private static boolean holdsValue(Element element) {
        return VALUE_CONTROL.matcher(element.className()).find();
    }
}
