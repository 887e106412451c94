package dev.pitwall.device.elements;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.input.Point;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks out an element by what it says rather than where it is. Every part that is given must match. */
public record Selector(
        @Nullable String text,
        @Nullable String resourceId,
        @Nullable String description,
        @Nullable Integer index) {
    private static final int CANDIDATES_SHOWN = 30;
    private static final int LABEL_SHOWN = 80;

    /** Strictest first. The first that matches anything decides. */
    private static final List<BiPredicate<String, String>> COMPARISONS =
            List.of(String::equals, ScreenText::same, ScreenText::contains);

    private record Match(Element element, Window window) {
        Element reachableIn(UiTree tree) {
            return tree.reachable(element, window).orElseThrow(() -> {
                Window cover = tree.coverAt(element.bounds().centre(), window).orElseThrow();
                return new PitwallException(
                        ErrorCode.ELEMENT_NOT_FOUND,
                        describe() + " is covered by " + cover.owner()
                                + ", which would take the tap. Close that, or scroll the element clear of it.");
            });
        }

        boolean couldHaveBeenAt(Bounds place, UiTree tree) {
            return window.equals(tree.front()) || element.bounds().contains(place.centre());
        }

        String describe() {
            Point centre = element.bounds().centre();
            return quoted(element.label()) + " at " + centre.x() + "," + centre.y();
        }
    }

    /**
     * The best matches in the window in front, in the tree's order; {@code index} is not applied. Bars and keyboard are
     * left out: their words are always there, and say nothing about an app.
     */
    public List<Element> matches(UiTree tree) {
        return elementsOf(inFront(tree));
    }

    /** Whether the element says all of this and no more, as a person reads it. */
    public boolean matchesExactly(Element element) {
        return fits(element, ScreenText::same);
    }

    /**
     * The one element meant, with bounds whose centre can be touched. Other windows count only if the one in front has no
     * match, and only by an exact one. A miss, a tie or an element under another window throws {@code ELEMENT_NOT_FOUND}.
     */
    public Element find(UiTree tree) {
        return find(tree, null);
    }

    /** The same for an element that was recorded at a place. A bar that has its words elsewhere does not stand in. */
    public Element find(UiTree tree, @Nullable Bounds recorded) {
        List<Match> matches = candidates(tree);
        if (matches.stream().noneMatch(match -> recorded == null || match.couldHaveBeenAt(recorded, tree))) {
            throw miss(tree);
        }
        if (index == null ? matches.size() == 1 : index < matches.size()) {
            return matches.get(index == null ? 0 : index).reachableIn(tree);
        }
        List<String> numbered = IntStream.range(0, matches.size())
                .mapToObj(i -> i + ": " + matches.get(i).describe())
                .toList();
        throw notFound(matches.size() + " elements match " + this + ". Choose one with index: ", numbered);
    }

    @Override
    public String toString() {
        return Json.write(this);
    }

    /** Those that {@link #find} chooses among. */
    List<Element> choices(UiTree tree) {
        return elementsOf(candidates(tree));
    }

    private List<Match> candidates(UiTree tree) {
        List<Match> inFront = inFront(tree);
        return inFront.isEmpty()
                ? shownIn(tree.others())
                        .filter(match -> matchesExactly(match.element()))
                        .toList()
                : inFront;
    }

    private List<Match> inFront(UiTree tree) {
        List<Match> shown = shownIn(List.of(tree.front())).toList();
        return COMPARISONS.stream()
                .map(comparison -> shown.stream()
                        .filter(match -> fits(match.element(), comparison))
                        .toList())
                .filter(matches -> !matches.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private boolean fits(Element element, BiPredicate<String, String> comparison) {
        return (text == null || comparison.test(element.text(), text))
                && (description == null || comparison.test(element.description(), description))
                && (resourceId == null
                        || comparison.test(element.resourceId(), resourceId)
                        || comparison.test(element.shortId(), resourceId));
    }

    private PitwallException miss(UiTree tree) {
        List<String> labels = shownIn(tree.windows())
                .filter(match -> match.window().kind() != Window.Kind.KEYBOARD)
                .map(Match::element)
                .filter(element ->
                        !element.text().isBlank() || !element.description().isBlank())
                .map(element -> element.text().isBlank()
                        ? "description " + quoted(element.description())
                        : quoted(element.text()))
                .distinct()
                .toList();
        String advice =
                labels.isEmpty() ? " Nothing there has a text or a description" : " Scroll to it, or choose one of: ";
        return notFound("Nothing on the screen matches " + this + ". " + tree.describeFront() + advice, labels);
    }

    private static Stream<Match> shownIn(List<Window> windows) {
        return windows.stream()
                .flatMap(window -> window.elements().stream()
                        .filter(element -> !element.bounds().isEmpty())
                        .map(element -> new Match(element, window)));
    }

    private static List<Element> elementsOf(List<Match> matches) {
        return matches.stream().map(Match::element).toList();
    }

    private static String quoted(String label) {
        return "\"" + Masking.clip(ScreenText.plain(label), LABEL_SHOWN) + "\"";
    }

    private static PitwallException notFound(String message, List<String> candidates) {
        int unshown = candidates.size() - CANDIDATES_SHOWN;
        return new PitwallException(
                ErrorCode.ELEMENT_NOT_FOUND,
                message
                        + candidates.stream().limit(CANDIDATES_SHOWN).collect(Collectors.joining(", "))
                        + (unshown > 0 ? ", and " + unshown + " more." : "."));
    }
}
