package dev.pitwall.repro.explore;

import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.Element.Trait;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.screen.Anchor;
import dev.pitwall.repro.screen.HarmfulControls;
import dev.pitwall.repro.screen.Page;
import dev.pitwall.repro.screen.Scrolls;
import dev.pitwall.repro.screen.Widget;
import dev.pitwall.repro.screen.Words;
import dev.pitwall.repro.script.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what can be done on a page. */
final class AvailableActions {
    private static final String AWKWARD_TEXT = "O'Hare & 9/10 <b> \"q\" -1 % " + "x".repeat(48);
    private static final int ROWS_TAKEN_SERIOUSLY = 8;
    private static final int MAX_WIDGETS = 80;
    private static final Pattern UP = Pattern.compile("(?i)back|go back|navigate up|up");

    private final AppDriver driver;
    private final List<String> texts;
    private final Set<String> avoided = new TreeSet<>();

    AvailableActions(AppDriver driver, ReportKeywords keywords) {
        this.driver = driver;
        this.texts = Stream.concat(keywords.quotations().stream(), Stream.of("test", "0", AWKWARD_TEXT))
                .distinct()
                .toList();
    }

    /** The labels of the controls that were left alone because they could do lasting harm. */
    Set<String> avoided() {
        return avoided;
    }

    List<AvailableAction> on(Page page) {
        List<Widget> widgets = page.widgets().stream()
                .filter(widget -> driver.isUnderTest(widget.element().packageName()))
                .limit(MAX_WIDGETS)
                .toList();
        Map<String, Long> ids = widgets.stream()
                .collect(Collectors.groupingBy(widget -> widget.element().resourceId(), Collectors.counting()));
        Map<String, Integer> counts = new HashMap<>();
        List<AvailableAction> offers = new ArrayList<>();
        for (Widget widget : widgets) {
            // Made-up passwords could lock the unit or an account.
            if (widget.element().is(Trait.PASSWORD) || HarmfulControls.threatens(widget, page)) {
                avoided.add(widget.label().isEmpty() ? widget.element().shortId() : widget.label());
                continue;
            }
            Optional<Point> spot = freeSpot(widget, page);
            if (spot.isEmpty()) {
                continue;
            }
            String id = widget.element().shortId();
            // A button that alone has its id is the same button whether it says Play or Pause.
            boolean knownById = widget.isField()
                    || (!id.isEmpty() && ids.getOrDefault(widget.element().resourceId(), 0L) == 1);
            String name = id + "/" + (knownById ? "" : Words.steady(widget.label()));
            int twin = counts.merge(name, 1, Integer::sum);
            // A bank of sliders is one feature, as a list is.
            int slider = widget.isSlider() ? counts.merge("slider", 1, Integer::sum) : 1;
            int row = widget.list() == null ? 0 : counts.merge("row " + id, 1, Integer::sum);
            boolean openTab = widget.element().is(Trait.SELECTED) && !widget.isCheckable();
            double promise = (twin > 3 || openTab ? 0.3 : 1)
                    / (slider * slider)
                    * (row > ROWS_TAKEN_SERIOUSLY ? 0.3 : 1)
                    * (UP.matcher(widget.label()).matches() ? 0.1 : 1);
            offers.addAll(of(widget, page, spot.get(), name + "/" + twin, promise));
        }
        page.lists().forEach(list -> offers.addAll(scrolls(list, page)));
        return offers;
    }

    private List<AvailableAction> of(Widget widget, Page page, Point spot, String key, double promise) {
        String label = widget.label();
        String wording = widget.wording();
        List<AvailableAction> offers = new ArrayList<>();
        if (widget.isField()) {
            for (int i = 0; i < texts.size(); i++) {
                Step type = Step.type(texts.get(i));
                offers.add(new AvailableAction(
                        AvailableAction.Kind.ENTRY,
                        key + " type " + i,
                        "",
                        wording,
                        "",
                        promise / (1 + 2 * i),
                        () -> List.of(touch(Step.TAP, spot, page), type)));
            }
            offers.add(new AvailableAction(
                    AvailableAction.Kind.EVENT,
                    "enter",
                    "",
                    "enter submit search",
                    "",
                    promise / 2,
                    () -> List.of(Step.key("ENTER"))));
        } else if (widget.isSlider()) {
            Bounds track = widget.element().bounds();
            int margin = Math.max(1, (track.right() - track.left()) / 100);
            for (int x : List.of(track.right() - margin, track.left() + margin)) {
                offers.add(new AvailableAction(
                        AvailableAction.Kind.ENTRY,
                        key + " slide " + offers.size(),
                        label,
                        wording,
                        "",
                        promise * 0.5,
                        () -> List.of(touch(Step.TAP, new Point(x, spot.y()), page))));
            }
        } else {
            if (widget.element().is(Trait.CLICKABLE) || !widget.element().is(Trait.LONG_CLICKABLE)) {
                boolean checkable = widget.isCheckable();
                String face = (checkable ? "" : Words.steady(label)) + widget.isChosen();
                offers.add(new AvailableAction(
                        checkable ? AvailableAction.Kind.SWITCH : AvailableAction.Kind.BUTTON,
                        key,
                        label,
                        wording,
                        face,
                        promise,
                        () -> List.of(touch(Step.TAP, spot, page))));
            }
            if (widget.element().is(Trait.LONG_CLICKABLE)) {
                offers.add(new AvailableAction(
                        AvailableAction.Kind.BUTTON,
                        key + " hold",
                        label,
                        wording + "\nlong hold",
                        "",
                        promise * 0.7,
                        () -> List.of(touch(Step.LONG_PRESS, spot, page))));
            }
        }
        return offers;
    }

    /** Each page of a list has scrolls of its own, so that a long list is followed for as long as that finds rows. */
    private static List<AvailableAction> scrolls(Element list, Page page) {
        String rows = page.widgets().stream()
                .filter(widget -> list.equals(widget.list()))
                .map(widget -> Words.steady(widget.label()))
                .reduce((earlier, last) -> last)
                .orElse("");
        String key = list.shortId() + "/" + list.className() + "/" + rows;
        return List.of(
                new AvailableAction(
                        AvailableAction.Kind.SCROLL,
                        key + " on",
                        "",
                        "scroll swipe",
                        "",
                        0.8,
                        () -> List.of(Anchor.attach(Scrolls.onward(list), page))),
                new AvailableAction(
                        AvailableAction.Kind.SCROLL,
                        key + " back",
                        "",
                        "scroll swipe",
                        "",
                        0.05,
                        () -> List.of(Anchor.attach(Scrolls.back(list), page))));
    }

    /** A point at which a touch reaches this widget, and not one that lies inside it or over it. */
    private static Optional<Point> freeSpot(Widget widget, Page page) {
        return widget.parts().stream()
                .map(part -> part.bounds().centre())
                .filter(point -> page.widgetAt(point).filter(widget::equals).isPresent())
                .findFirst();
    }

    private static Step touch(String tool, Point at, Page page) {
        return Anchor.attach(Step.touch(tool, at), page);
    }
}
