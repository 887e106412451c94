package dev.pitwall.repro.explore;

import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.Element.Trait;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.ScreenText;
import dev.pitwall.device.elements.ScrollArea;
import dev.pitwall.device.elements.Widget;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.explore.AvailableAction.Kind;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.screen.AnchoredSteps;
import dev.pitwall.repro.screen.HarmfulControls;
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

/** Lists what can be done on a screen. */
final class ActionFinder {
    private static final String AWKWARD_TEXT = "O'Hare & 9/10 <b> \"q\" -1 % " + "x".repeat(48);
    private static final int MAX_FULL_PRIORITY_ROWS = 8;
    private static final int MAX_WIDGETS = 80;
    private static final Pattern UP = Pattern.compile("(?i)back|go back|navigate up|up");

    private final AppDriver driver;
    private final List<String> texts;
    private final Set<String> avoided = new TreeSet<>();

    ActionFinder(AppDriver driver, ReportKeywords keywords) {
        this.driver = driver;
        this.texts = Stream.concat(keywords.quotations().stream(), Stream.of("test", "0", AWKWARD_TEXT))
                .distinct()
                .toList();
    }

    /** The labels of the controls that were left alone because they could do lasting harm. */
    Set<String> avoided() {
        return avoided;
    }

    List<AvailableAction> on(ScreenModel page) {
        List<Widget> widgets = page.controls().stream()
                .filter(widget -> driver.isUnderTest(widget.element().packageName()))
                .limit(MAX_WIDGETS)
                .toList();
        Map<String, Long> ids = widgets.stream()
                .collect(Collectors.groupingBy(widget -> widget.element().resourceId(), Collectors.counting()));
        Map<String, Integer> counts = new HashMap<>();
        List<AvailableAction> available = new ArrayList<>();
        for (Widget widget : widgets) {
            // Made-up passwords could lock the unit or an account.
            if (widget.element().is(Trait.PASSWORD) || HarmfulControls.threatens(widget, page)) {
                avoided.add(widget.label().isEmpty() ? widget.element().shortId() : widget.label());
                continue;
            }
            Optional<Point> spot = page.targetsOf(widget).stream()
                    .findFirst()
                    .map(part -> part.bounds().centre());
            if (spot.isEmpty()) {
                continue;
            }
            String id = widget.element().shortId();
            // A button that alone has its id is the same button whether it says Play or Pause.
            boolean knownById = widget.element().isField()
                    || (!id.isEmpty() && ids.getOrDefault(widget.element().resourceId(), 0L) == 1);
            String name = id + "/" + (knownById ? "" : ScreenText.withoutNumbers(widget.label()));
            int occurrence = counts.merge(name, 1, Integer::sum);
            // A bank of sliders is one feature, as a list is.
            int slider = widget.element().isSlider() ? counts.merge("slider", 1, Integer::sum) : 1;
            int row = widget.list().isEmpty() ? 0 : counts.merge("row " + id, 1, Integer::sum);
            boolean openTab = widget.element().is(Trait.SELECTED) && !widget.isCheckable();
            double priority = (occurrence > 3 || openTab ? 0.3 : 1)
                    / (slider * slider)
                    * (row > MAX_FULL_PRIORITY_ROWS ? 0.3 : 1)
                    * (UP.matcher(widget.label()).matches() ? 0.1 : 1);
            available.addAll(of(widget, page, spot.get(), name + "/" + occurrence, priority));
        }
        page.lists().forEach(list -> available.addAll(scrolls(list, page)));
        return available;
    }

    private List<AvailableAction> of(Widget widget, ScreenModel page, Point spot, String key, double priority) {
        String label = widget.label();
        String wording = widget.wording();
        List<AvailableAction> available = new ArrayList<>();
        if (widget.element().isField()) {
            for (int i = 0; i < texts.size(); i++) {
                Step type = Step.type(texts.get(i));
                available.add(new AvailableAction(
                        Kind.ENTRY,
                        key + " type " + i,
                        wording,
                        priority / (1 + 2 * i),
                        () -> List.of(touch(Step.TAP, spot, page), type)));
            }
            available.add(new AvailableAction(
                    Kind.EVENT, "enter", "enter submit search", priority / 2, () -> List.of(Step.key("ENTER"))));
        } else if (widget.element().isSlider()) {
            Bounds track = widget.element().bounds();
            int margin = Math.max(1, (track.right() - track.left()) / 100);
            for (int x : List.of(track.right() - margin, track.left() + margin)) {
                available.add(new AvailableAction(
                        Kind.ENTRY,
                        key + " slide " + available.size(),
                        label,
                        wording,
                        "",
                        priority * 0.5,
                        () -> List.of(touch(Step.TAP, new Point(x, spot.y()), page))));
            }
        } else {
            if (widget.takesTaps()) {
                boolean checkable = widget.isCheckable();
                String shownState = (checkable ? "" : ScreenText.withoutNumbers(label)) + widget.isChosen();
                available.add(new AvailableAction(
                        checkable ? Kind.SWITCH : Kind.BUTTON,
                        key,
                        label,
                        wording,
                        shownState,
                        priority,
                        () -> List.of(touch(Step.TAP, spot, page))));
            }
            if (widget.element().is(Trait.LONG_CLICKABLE)) {
                available.add(new AvailableAction(
                        Kind.BUTTON,
                        key + " hold",
                        label,
                        wording + "\nlong hold",
                        "",
                        priority * 0.7,
                        () -> List.of(touch(Step.LONG_PRESS, spot, page))));
            }
        }
        return available;
    }

    /** Each page of a list has scrolls of its own, so that a long list is followed for as long as that finds rows. */
    private static List<AvailableAction> scrolls(ScrollArea area, ScreenModel page) {
        Element list = area.element();
        String rows = page.controls().stream()
                .filter(widget -> widget.list().equals(Optional.of(list)))
                .map(widget -> ScreenText.withoutNumbers(widget.label()))
                .reduce((earlier, last) -> last)
                .orElse("");
        String key = list.shortId() + "/" + list.className() + "/" + rows;
        return List.of(
                scroll(key + " on", 0.8, area.forward(), page), scroll(key + " back", 0.05, area.backward(), page));
    }

    private static AvailableAction scroll(String key, double priority, ScrollArea.Drag drag, ScreenModel page) {
        Step swipe = Step.swipe(drag.from(), drag.to());
        return new AvailableAction(
                Kind.SCROLL, key, "scroll swipe", priority, () -> List.of(AnchoredSteps.of(swipe, page)));
    }

    private static Step touch(String tool, Point at, ScreenModel page) {
        return AnchoredSteps.of(Step.touch(tool, at), page);
    }
}
