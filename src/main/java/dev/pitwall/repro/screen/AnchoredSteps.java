package dev.pitwall.repro.screen;

import dev.pitwall.device.elements.Anchor;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.ScrollArea;
import dev.pitwall.device.elements.Widget;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.Optional;

/** Ties a touch to the element that it lands on, so that it still works when the layout changes. */
public final class AnchoredSteps {
    private AnchoredSteps() {}

    /** The step that does what this touch did, and finds its element first wherever it has one. */
    public static Step of(Step touch, ScreenModel screen) {
        Optional<Point> point = touch.point();
        if (point.isEmpty() || touch.on() != null) {
            return touch;
        }
        Optional<Widget> control = screen.controlAt(point.get());
        if (touch.drags() && control.filter(hit -> hit.element().isSlider()).isEmpty()) {
            // Rows move as a list scrolls, so a swipe belongs to the list.
            return screen.lists().stream()
                    .map(ScrollArea::element)
                    .filter(list -> list.bounds().contains(point.get()))
                    .reduce((outer, inner) -> inner)
                    .flatMap(list -> Anchor.among(List.of(list), screen.tree()))
                    .map(anchor -> touch.anchoredTo(anchor.selector(), anchor.bounds()))
                    .orElse(touch);
        }
        return control.flatMap(hit -> screen.anchor(hit).map(anchor -> step(touch, hit, anchor)))
                .orElse(touch);
    }

    private static Step step(Step touch, Widget control, Anchor anchor) {
        if (control.isPositional()) {
            return touch.anchoredTo(anchor.selector(), anchor.bounds());
        }
        if (touch.tool().equals(Step.TAP) && !touch.args().has("duration_ms")) {
            return Step.findAndTap(anchor.selector(), anchor.bounds()).onDisplay(touch.display());
        }
        return touch.moved(
                        Bounds.pixel(touch.point().orElseThrow()),
                        Bounds.pixel(anchor.bounds().centre()))
                .anchoredTo(anchor.selector(), anchor.bounds());
    }
}
