package dev.pitwall.repro.screen;

import dev.pitwall.device.elements.Anchor;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.Widget;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.Optional;

/** A switch, box or radio button that is safe to touch, as it stood when it was seen. */
public record SwitchState(Anchor anchor, boolean checked, boolean radio) {
    public static List<SwitchState> on(ScreenModel page) {
        return page.controls().stream()
                .filter(widget -> widget.isCheckable() && !HarmfulControls.threatens(widget, page))
                .flatMap(
                        widget -> page
                                .anchor(widget)
                                .map(anchor -> new SwitchState(anchor, widget.isChosen(), isRadio(widget)))
                                .stream())
                .toList();
    }

    /** The step that puts it in this state. There is none that unchecks a radio button: choosing another does. */
    public Optional<Step> set(boolean state) {
        return radio && !state
                ? Optional.empty()
                : Optional.of(
                        Step.findAndTap(anchor.selector(), anchor.bounds()).leaving(state));
    }

    private static boolean isRadio(Widget widget) {
        return widget.parts().stream().anyMatch(part -> part.className().endsWith("RadioButton"));
    }
}
