package dev.pitwall.repro.screen;

import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.Element.Trait;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.device.input.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one look showed in the window in front. Bars and keyboard are no part of it, nor is what they cover. */
public final class Page {
    private static final int MIN_LETTERS_IN_A_TITLE = 3;

    private final UiTree tree;
    private final List<Widget> widgets = new ArrayList<>();
    private final List<Element> lists = new ArrayList<>();
    private final List<Element> captions = new ArrayList<>();
    private final List<Element> fixedCaptions = new ArrayList<>();

    public Page(UiTree tree) {
        this.tree = tree;
        tree.front().roots().forEach(root -> read(root, root, null, false));
    }

    public UiTree tree() {
        return tree;
    }

    /** Those that are enabled and on the screen, outermost first. */
    public List<Widget> widgets() {
        return widgets;
    }

    /** The elements that scroll. */
    public List<Element> lists() {
        return lists;
    }

    /** The text that belongs to no widget. */
    public String prose() {
        return captions.stream().map(Element::text).collect(Collectors.joining("\n"));
    }

    /** The topmost caption that is not a clock or a count; one that does not scroll away, if there is one. */
    public String title() {
        return Stream.of(fixedCaptions, captions)
                .flatMap(candidates -> candidates.stream()
                        .sorted(Comparator.comparingInt(
                                caption -> caption.bounds().top())))
                .map(caption -> Words.steady(caption.text()))
                .filter(Page::isWording)
                .findFirst()
                .orElse("");
    }

    /** Whether it shows a spinner, or nothing to touch: more may be on its way. */
    public boolean seemsUnfinished() {
        return widgets.isEmpty() || tree.front().elements().stream().anyMatch(Page::isSpinner);
    }

    /** The innermost widget under a point. */
    public Optional<Widget> widgetAt(Point point) {
        return widgets.stream()
                .filter(widget -> widget.element().bounds().contains(point) && isUncovered(point))
                .reduce((outer, inner) -> inner);
    }

    /** A way to find this widget again, whose element is sure to pass a touch on to it. */
    public Optional<Anchor> anchor(Widget widget) {
        return Anchor.among(
                widget.parts().stream()
                        .filter(part -> widgetAt(part.bounds().centre())
                                .filter(widget::equals)
                                .isPresent())
                        .toList(),
                widget.isField(),
                tree);
    }

    private void read(Element element, Element parent, @Nullable Element list, boolean inWidget) {
        boolean visible = !element.bounds().isEmpty();
        // The rows of a ListView or a GridView do not say that they are clickable: the list takes the tap for them.
        boolean touchable = (takesTouches(element) && !isAdapterView(element)) || isAdapterView(parent);
        if (touchable
                && element.is(Trait.ENABLED)
                && tree.reachable(element, tree.front()).isPresent()) {
            List<Element> parts = new ArrayList<>();
            collectParts(element, parts);
            widgets.add(new Widget(element, parts, label(element, parts, parent), list));
        } else if (visible && !touchable && !inWidget && !element.text().isBlank()) {
            captions.add(element);
            if (list == null) {
                fixedCaptions.add(element);
            }
        }
        if (visible && element.is(Trait.SCROLLABLE) && Scrolls.ends(element).allMatch(this::isUncovered)) {
            lists.add(element);
        }
        Element inner = element.is(Trait.SCROLLABLE) ? element : list;
        element.children().forEach(child -> read(child, element, inner, inWidget || touchable));
    }

    private boolean isUncovered(Point point) {
        return tree.coverAt(point, tree.front()).isEmpty();
    }

    private static boolean isAdapterView(Element element) {
        return element.className().endsWith("ListView") || element.className().endsWith("GridView");
    }

    private static boolean takesTouches(Element element) {
        return element.is(Trait.CLICKABLE)
                || element.is(Trait.LONG_CLICKABLE)
                || element.className().endsWith("SeekBar");
    }

    private static void collectParts(Element element, List<Element> parts) {
        if (!element.bounds().isEmpty()) {
            parts.add(element);
        }
        element.children().stream().filter(child -> !takesTouches(child)).forEach(child -> collectParts(child, parts));
    }

    private static String label(Element element, List<Element> parts, Element parent) {
        return parts.stream()
                .flatMap(part -> Stream.of(part.text(), part.description()))
                .filter(text -> !text.isBlank())
                .findFirst()
                .or(() -> textBeside(element, parent))
                .orElse("");
    }

    /** A bare switch or slider is named by the text on its line. */
    private static Optional<String> textBeside(Element element, Element parent) {
        Bounds line = element.bounds();
        return Element.withDescendants(parent.children()).stream()
                .filter(other -> !other.text().isBlank() && !takesTouches(other))
                .filter(other ->
                        other.bounds().top() < line.bottom() && other.bounds().bottom() > line.top())
                .map(Element::text)
                .findFirst();
    }

    /** A progress bar that is about as tall as it is wide spins; a long one may be a track's position. */
    private static boolean isSpinner(Element element) {
        Bounds bounds = element.bounds();
        return element.className().endsWith("ProgressBar")
                && bounds.right() - bounds.left() < 2 * (bounds.bottom() - bounds.top());
    }

    private static boolean isWording(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic)
                || text.codePoints().filter(Character::isLetter).count() >= MIN_LETTERS_IN_A_TITLE;
    }
}
