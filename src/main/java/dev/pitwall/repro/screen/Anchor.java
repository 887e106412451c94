package dev.pitwall.repro.screen;

import dev.pitwall.core.Masking;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A selector that picks out one element of a tree, and where that element was. */
public record Anchor(Selector selector, Bounds bounds) {
    /** A number, unless it is one digit that is part of a name, as in 3D or MP3. */
    private static final Pattern COUNT = Pattern.compile("\\d\\d|(?<!\\p{L})\\d(?!\\p{L})");

    /**
     * The best way to name one of {@code parts}: words that do not change, then an id, then words with numbers in
     * them, and only then a place among equals.
     *
     * @param typedInto whether the text is whatever was last typed, and so no name at all
     */
    public static Optional<Anchor> among(List<Element> parts, boolean typedInto, UiTree tree) {
        List<Function<Element, Selector>> ways = List.of(
                part -> select(typedInto ? "" : unnumbered(part.text()), "", ""),
                part -> select("", "", unnumbered(part.description())),
                part -> select("", part.shortId(), ""),
                part -> select(typedInto ? "" : part.text(), part.shortId(), ""),
                part -> select(part.text(), "", ""),
                part -> select("", part.shortId(), part.description()));
        Anchor byIndex = null;
        for (Function<Element, Selector> way : ways) {
            for (Element part : parts) {
                Selector selector = way.apply(part);
                if (selector.equals(select("", "", ""))) {
                    continue;
                }
                List<Element> matches = selector.matches(tree);
                if (matches.size() == 1) {
                    return Optional.of(new Anchor(selector, part.bounds()));
                }
                if (byIndex == null) {
                    Selector nth = new Selector(
                            selector.text(), selector.resourceId(), selector.description(), matches.indexOf(part));
                    byIndex = new Anchor(nth, part.bounds());
                }
            }
        }
        return Optional.ofNullable(byIndex);
    }

    /** The step that does what this touch on {@code page} did, and finds its element first wherever it has one. */
    public static Step attach(Step touch, Page page) {
        Optional<Point> point = touch.point();
        if (point.isEmpty() || touch.on() != null) {
            return touch;
        }
        Optional<Widget> widget = page.widgetAt(point.get());
        if (touch.drags() && widget.filter(Widget::isSlider).isEmpty()) {
            // Rows move as a list scrolls, so a swipe belongs to the list.
            return page.lists().stream()
                    .filter(list -> list.bounds().contains(point.get()))
                    .reduce((outer, inner) -> inner)
                    .flatMap(list -> among(List.of(list), false, page.tree()))
                    .map(anchor -> touch.anchoredTo(anchor.selector, anchor.bounds))
                    .orElse(touch);
        }
        return widget.flatMap(hit -> page.anchor(hit).map(anchor -> anchor.step(touch, hit)))
                .orElse(touch);
    }

    private Step step(Step touch, Widget widget) {
        // On a slider, a map or a canvas it matters where the touch lands.
        if (widget.isSlider() || widget.element().className().matches(".*(Surface|Texture|Web|Map)View")) {
            return touch.anchoredTo(selector, bounds);
        }
        if (touch.tool().equals(Step.TAP) && !touch.args().has("duration_ms")) {
            return Step.findAndTap(selector, bounds).onDisplay(touch.display());
        }
        Point at = touch.point().orElseThrow();
        Point centre = bounds.centre();
        return touch.moved(pixel(at), pixel(centre)).anchoredTo(selector, bounds);
    }

    /** The bounds of an element of which only one point is known. */
    public static Bounds pixel(Point at) {
        return new Bounds(at.x(), at.y(), at.x() + 1, at.y() + 1);
    }

    private static String unnumbered(String text) {
        return COUNT.matcher(text).find() ? "" : text;
    }

    private static Selector select(String text, String id, String description) {
        return new Selector(asName(text), asName(id), asName(description), null);
    }

    /** Personal data names nothing: a script is passed on, and the next unit shows other values. */
    private static @Nullable String asName(String text) {
        return text.isBlank() || Masking.isSensitive(text) ? null : text;
    }
}
