package dev.pitwall.agent.observe;

import dev.pitwall.core.Excerpts;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.Element.Trait;
import dev.pitwall.device.elements.ScreenText;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.device.elements.Window;
import dev.pitwall.device.input.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A UI tree boiled down to what a person would read or touch, numbered from 1: the window in front, then the bars. */
public final class ElementList {

    private static final int MAX_LISTED = 150;
    private static final int MAX_LABEL = 160;
    private static final int MIN_LABELS = 3;

    /** Views that draw what they show, and tell accessibility nothing of it. */
    private static final Pattern OPAQUE =
            Pattern.compile("WebView|SurfaceView|TextureView|VideoView|MapView|PlayerView");

    /** A clock or a track's position changes by itself. */
    private static final Pattern TIME = Pattern.compile("\\d{1,2}:\\d\\d(:\\d\\d)?");

    private final UiTree tree;
    private final List<Item> items = new ArrayList<>();
    private final List<Item> inFront;

    /** An element, with the words of the plain views inside it. */
    public record Item(Element element, String label) {}

    public ElementList(UiTree tree) {
        this.tree = tree;
        collect(tree.front());
        this.inFront = List.copyOf(items);
        // Text is typed with input_text, so the keys would only cost tokens.
        tree.others().stream().filter(window -> !isKeyboard(window)).forEach(this::collect);
    }

    public Optional<Item> find(int number) {
        return number < 1 || number > Math.min(items.size(), MAX_LISTED)
                ? Optional.empty()
                : Optional.of(items.get(number - 1));
    }

    /** The smallest touchable item at a point. */
    public Optional<Item> at(Point point) {
        boolean covered = tree.coverAt(point, tree.front()).isPresent();
        return items.stream()
                .filter(item ->
                        isTouchable(item.element()) && item.element().bounds().contains(point))
                .filter(item -> !covered || !inFront.contains(item))
                .min(Comparator.comparingLong(item -> item.element().bounds().area()));
    }

    /** A selector that finds this item, or the words in it, and nothing else. It holds no personal data. */
    public Optional<Selector> selectorFor(Item item) {
        if (!inFront.contains(item)) {
            return Optional.empty();
        }
        Element element = item.element();
        List<Element> parts = Element.withDescendants(List.of(element)).stream()
                .filter(part -> part.equals(element) || !isTouchable(part))
                .toList();
        return parts.stream()
                .flatMap(part -> Stream.of(
                        isName(part.text()) ? new Selector(part.text(), null, null, null) : null,
                        isName(part.description()) ? new Selector(null, null, part.description(), null) : null,
                        part.resourceId().isEmpty() ? null : new Selector(null, part.resourceId(), null, null)))
                .filter(selector -> selector != null && selector.matches(tree).size() == 1)
                .findFirst()
                .or(() -> isName(item.label()) || item.label().isEmpty() ? Optional.empty() : byPosition(parts));
    }

    /** The place among those with its id, as for a row of a list of contacts. */
    private Optional<Selector> byPosition(List<Element> parts) {
        return parts.stream()
                .filter(part -> !part.resourceId().isEmpty())
                .flatMap(part -> {
                    int index = new Selector(null, part.resourceId(), null, null)
                            .matches(tree)
                            .indexOf(part);
                    return index < 0 ? Stream.empty() : Stream.of(new Selector(null, part.resourceId(), null, index));
                })
                .findFirst();
    }

    private static boolean isName(String words) {
        return !words.isEmpty() && !Masking.isPersonal(words);
    }

    public boolean isOnlyADescription(String words) {
        List<Element> all = tree.elements();
        return !words.isEmpty()
                && all.stream().noneMatch(element -> ScreenText.same(element.text(), words))
                && all.stream().anyMatch(element -> ScreenText.same(element.description(), words));
    }

    /** The app that owns the window in front, if one does. */
    public List<String> packages() {
        return tree.front().roots().stream()
                .map(Element::packageName)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** Whether a model would miss something without a picture. */
    public boolean isPoor() {
        return inFront.stream().filter(item -> !item.label().isEmpty()).count() < MIN_LABELS
                || inFront.stream().anyMatch(item -> isOpaque(item.element()));
    }

    /** Equal for two lists that differ only in the times that they show. */
    int signature() {
        return items.stream()
                .map(item -> TIME.matcher(item.label()).replaceAll("") + states(item.element())
                        + item.element().bounds().top() + ","
                        + item.element().bounds().left())
                .toList()
                .hashCode();
    }

    /** A line an element, such as {@code 4 Switch "Wi-Fi" #wifi @320,88 tap on}. Its words are quoted, so they stay words. */
    public String render(CoordinateSpace space) {
        String listed = IntStream.range(0, Math.min(items.size(), MAX_LISTED))
                .mapToObj(i -> (i + 1) + " " + line(items.get(i), space))
                .collect(Collectors.joining("\n"));
        return listed
                + (items.size() > MAX_LISTED ? "\n(" + (items.size() - MAX_LISTED) + " more are not listed)" : "")
                + (tree.others().stream().anyMatch(ElementList::isKeyboard)
                        ? "\n(The keyboard is open. What it covers is not listed.)"
                        : "");
    }

    private void collect(Window window) {
        window.roots().forEach(root -> collect(root, window, false));
    }

    private void collect(Element element, Window window, boolean insideTouchable) {
        boolean touchable = isTouchable(element) && !element.is(Trait.SCROLLABLE);
        boolean listed = standsAlone(element)
                || (!insideTouchable && words(element).findAny().isPresent());
        Optional<Element> reachable = listed ? tree.reachable(element, window) : Optional.empty();
        if (reachable.isPresent()) {
            String label = (touchable ? wordsWithin(element) : words(element))
                    .distinct()
                    .collect(Collectors.joining(" · "));
            items.add(new Item(reachable.get(), label));
            // A whole page is often one clickable layout; its words would not fit one label.
            touchable &= label.length() <= MAX_LABEL;
        }
        for (Element child : element.children()) {
            collect(child, window, standsAlone(element) ? touchable : insideTouchable);
        }
    }

    private static Stream<String> wordsWithin(Element element) {
        return Stream.concat(
                words(element),
                element.children().stream().filter(child -> !standsAlone(child)).flatMap(ElementList::wordsWithin));
    }

    private static Stream<String> words(Element element) {
        return Stream.of(element.text(), element.description()).filter(words -> !words.isBlank());
    }

    private static String line(Item item, CoordinateSpace space) {
        Element element = item.element();
        Point centre = space.toSeen(element.bounds().centre());
        String kind = element.className().substring(element.className().lastIndexOf('.') + 1);
        String label = item.label().isEmpty() ? "" : " " + Json.write(Excerpts.line(item.label(), MAX_LABEL));
        String id = element.shortId().isEmpty() ? "" : " #" + Excerpts.line(element.shortId(), 40);
        return Excerpts.line(kind, 30) + label + id + " @" + centre.x() + "," + centre.y() + extent(element, space)
                + states(element);
    }

    /** A swipe needs to know where a list or a slider ends. */
    private static String extent(Element element, CoordinateSpace space) {
        if (!element.is(Trait.SCROLLABLE) && !isSlider(element) && !isOpaque(element)) {
            return "";
        }
        Point from =
                space.toSeen(new Point(element.bounds().left(), element.bounds().top()));
        Point to = space.toSeen(
                new Point(element.bounds().right(), element.bounds().bottom()));
        return " [" + from.x() + "," + from.y() + " to " + to.x() + "," + to.y() + "]";
    }

    private static String states(Element element) {
        return (element.is(Trait.CLICKABLE) ? " tap" : "")
                + (element.is(Trait.LONG_CLICKABLE) ? " hold" : "")
                + (element.is(Trait.SCROLLABLE) ? " scroll" : "")
                + (element.is(Trait.CHECKABLE) ? (element.is(Trait.CHECKED) ? " on" : " off") : "")
                + (element.is(Trait.SELECTED) ? " selected" : "")
                + (element.is(Trait.FOCUSED) ? " focused" : "")
                + (element.is(Trait.PASSWORD) ? " password" : "")
                + (element.is(Trait.ENABLED) ? "" : " disabled");
    }

    private static boolean standsAlone(Element element) {
        return isTouchable(element) || element.is(Trait.SCROLLABLE) || isSlider(element) || isOpaque(element);
    }

    private static boolean isTouchable(Element element) {
        return element.is(Trait.CLICKABLE) || element.is(Trait.LONG_CLICKABLE) || element.is(Trait.CHECKABLE);
    }

    private static boolean isSlider(Element element) {
        return element.className().endsWith("SeekBar");
    }

    private static boolean isOpaque(Element element) {
        return OPAQUE.matcher(element.className()).find();
    }

    private static boolean isKeyboard(Window window) {
        return window.kind() == Window.Kind.KEYBOARD;
    }
}
