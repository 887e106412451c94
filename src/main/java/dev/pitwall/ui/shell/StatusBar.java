package dev.pitwall.ui.shell;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.pitwall.device.ListedDevice;
import dev.pitwall.monitor.DeviceMonitor;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The line along the bottom: the device's state, what features report, and work in progress. */
final class StatusBar extends HBox {

    StatusBar(Workbench workbench) {
        Selection selection = workbench.selection();
        Region dot = new Region();
        Label state = Nodes.withId("device-state", new Label("", dot));
        Label simulated = Labels.badge("Simulated", Styles.WARNING);
        BooleanProperty isSimulated = new SimpleBooleanProperty();
        selection.presence().subscribe(presence -> {
            state.setText(presence.heading());
            state.setTooltip(presence.advice().isEmpty() ? null : new Tooltip(presence.advice()));
            dot.getStyleClass().setAll("dot", presence.state().name().toLowerCase(Locale.ROOT));
        });
        selection.onDevicesChanged(() -> isSimulated.set(
                selection.listed().filter(ListedDevice::isSimulated).isPresent()));

        Label user = new Label();
        workbench.follow(DeviceMonitor::user, id -> user.setText("User " + id));
        selection.online().subscribe(() -> user.setText(""));

        getChildren()
                .addAll(
                        state,
                        Nodes.shownWhen(simulated, isSimulated),
                        Nodes.shownWhen(
                                user, selection.online().and(user.textProperty().isNotEmpty())),
                        workbench.holding(WindowSlot.STATUS, new HBox()),
                        new Spacer(),
                        workbench.activities().view());
        getStyleClass().add("status-line");
    }
}
