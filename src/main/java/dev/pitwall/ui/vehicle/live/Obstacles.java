package dev.pitwall.ui.vehicle.live;

import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** Controls that a unit may refuse, disabled in the words that the tool would fail with. */
public final class Obstacles {
    private Obstacles() {}

    /** A disabled control shows no tooltip, so the reason hangs on a box around them. */
    public static HBox guarding(ObservableValue<String> obstacle, Node... controls) {
        HBox box = Nodes.styled(new HBox(controls), "vehicle-group");
        Tooltip reason = tooltip(obstacle);
        box.accessibleHelpProperty().bind(obstacle);
        box.accessibleHelpProperty().subscribe(text -> {
            Stream.of(controls).forEach(control -> control.setDisable(!text.isEmpty()));
            if (text.isEmpty()) {
                Tooltip.uninstall(box, reason);
            } else {
                Tooltip.install(box, reason);
            }
        });
        return box;
    }

    /** The reason as a line of text, which takes no room while there is none. */
    public static Label note(ObservableValue<String> obstacle) {
        return Labels.unlessEmpty(Labels.bound(Labels.note(""), obstacle));
    }

    public static Tooltip tooltip(ObservableValue<String> text) {
        Tooltip tooltip = new Tooltip();
        tooltip.textProperty().bind(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        return tooltip;
    }
}
