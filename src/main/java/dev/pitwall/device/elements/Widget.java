package dev.pitwall.device.elements;

import dev.pitwall.device.elements.Element.Trait;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An element that a person would read, touch or scroll.
 *
 * @param parent the element that holds it; a root is its own
 * @param container the nearest widget around it that is more than text
 * @param exposed the part that a touch can reach; empty if a higher window covers it all
 */
public record Widget(
        Element element,
        Element parent,
        Window window,
        @Nullable Widget container,
        Bounds exposed) {

    /** The rows of a ListView or a GridView do not say that they are clickable: the list takes the tap for them. */
    public boolean takesTouches() {
        return (takesTouches(element) && !isAdapterView(element)) || (isAdapterView(parent) && !parent.equals(element));
    }

    public boolean takesTaps() {
        return takesTouches() && (element.is(Trait.CLICKABLE) || !element.is(Trait.LONG_CLICKABLE));
    }

    /** Whether it matters where a touch lands, as on a slider or a map. */
    public boolean isPositional() {
        return element.isSlider() || element.isCanvas();
    }

    /** Whether it is only words, with no use or state of its own. */
    public boolean isText() {
        return !standsAlone(element) && !takesTouches();
    }

    /** Whether it is a switch, a box or a radio button, or a row that holds one. */
    public boolean isCheckable() {
        return anyWithin(element, Trait.CHECKABLE);
    }

    public boolean isChosen() {
        return anyWithin(element, Trait.CHECKED) || element.is(Trait.SELECTED);
    }

    /** Itself and what is drawn inside it, without anything else that takes touches. */
    public List<Element> parts() {
        return element.andWithin(child -> !takesTouches(child))
                .filter(part -> !part.bounds().isEmpty())
                .toList();
    }

    /** Whether the text in it is its own, as a button's or a row's is, and a list's is not. */
    public boolean includesText() {
        return takesTouches() && !element.is(Trait.SCROLLABLE);
    }

    /** Its words, and those of any text that it includes. */
    public String words() {
        return element.andWithin(child -> includesText() && !standsAlone(child))
                .flatMap(Element::words)
                .distinct()
                .collect(Collectors.joining(" · "));
    }

    /** What a person would call it, from its parts or from the text beside it. */
    public String label() {
        return parts().stream()
                .flatMap(Element::words)
                .findFirst()
                .or(this::textBeside)
                .orElse("");
    }

    /** Its label, its id and all that its parts say, a line each. */
    public String wording() {
        return Stream.concat(
                        Stream.of(label(), element.shortId()), parts().stream().flatMap(Element::words))
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    /** The innermost scrolling element that it lies in. */
    public Optional<Element> list() {
        return containers()
                .map(Widget::element)
                .filter(outer -> outer.is(Trait.SCROLLABLE))
                .findFirst();
    }

    Stream<Widget> containers() {
        return Stream.iterate(container, Objects::nonNull, Widget::container);
    }

    /** A bare switch or slider is named by the text on its line. */
    private Optional<String> textBeside() {
        Bounds line = element.bounds();
        return Element.withDescendants(parent.children()).stream()
                .filter(other -> !other.text().isBlank() && !takesTouches(other))
                .filter(other ->
                        other.bounds().top() < line.bottom() && other.bounds().bottom() > line.top())
                .map(Element::text)
                .findFirst();
    }

    private static boolean standsAlone(Element element) {
        return takesTouches(element)
                || isAdapterView(element)
                || element.is(Trait.CHECKABLE)
                || element.is(Trait.SCROLLABLE)
                || element.isSlider()
                || element.isCanvas();
    }

    private static boolean takesTouches(Element element) {
        return element.is(Trait.CLICKABLE)
                || element.is(Trait.LONG_CLICKABLE)
                || element.className().endsWith("SeekBar");
    }

    private static boolean isAdapterView(Element element) {
        return element.className().endsWith("ListView") || element.className().endsWith("GridView");
    }

    private static boolean anyWithin(Element element, Trait trait) {
        return element.andWithin(child -> !child.is(Trait.SCROLLABLE)).anyMatch(part -> part.is(trait));
    }
}
