package dev.pitwall.ui.shell;

import dev.pitwall.ui.kit.Nodes;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The middle of the window: the rail, the mirror over the log and the workspace, and the side panel. */
final class Body extends BorderPane {
    final BooleanProperty mirrorShown = new SimpleBooleanProperty(true);
    final Rail rail;

    private final Split mirrorOverRow;
    private final Split mainBesideSide;
    private final Map<Workspace, Double> logShares = new EnumMap<>(Workspace.class);
    private final List<Node> parts;

    Body(Workbench workbench, WindowLayout saved) {
        Panes panes = workbench.panes();
        panes.sideShown.set(saved.sideShown());
        logShares.putAll(saved.logShares());
        rail = new Rail(panes);

        StackPane mirror = workbench.holding(WindowSlot.MIRROR, new StackPane());
        mirror.setMinSize(0, 80);
        VBox strips = new VBox(
                workbench.holding(WindowSlot.UNDER_MIRROR, new FlowPane()),
                workbench.holding(WindowSlot.TIMELINE, new VBox()));
        strips.setMinHeight(USE_PREF_SIZE);
        VBox top = new VBox(Nodes.shownWhen(Nodes.growing(mirror), mirrorShown), strips);
        top.maxHeightProperty()
                .bind(Bindings.when(mirrorShown).then(Double.MAX_VALUE).otherwise(strips.heightProperty()));

        StackPane log = Nodes.styled(new StackPane(panes.tabsOf(Pane.LOGCAT)), "log-part");
        StackPane workspace = Nodes.styled(new StackPane(), "workspace");
        for (Workspace each : Workspace.values()) {
            workspace.getChildren().add(panes.tabsOf(panes.frontOf(each)));
        }
        mirrorOverRow = new Split(Orientation.VERTICAL, saved.mirrorShare(), top, row(panes, log, workspace));
        mirrorShown.subscribe(mirrorOverRow::placeDivider);

        VBox side =
                new VBox(workbench.holding(WindowSlot.ABOVE_SIDE, new VBox()), Nodes.growing(panes.tabsOf(Pane.AGENT)));
        side.getStyleClass().add("side");
        // Toasts stay off the side panel, whose cards and Stop button must never be covered.
        StackPane.setAlignment(workbench.toasts(), Pos.BOTTOM_RIGHT);
        StackPane main = new StackPane(mirrorOverRow, workbench.toasts());
        main.setMinWidth(0);
        mainBesideSide = new Split(Orientation.HORIZONTAL, saved.mainShare(), main, side);
        mainBesideSide.fold(1, panes.sideShown);

        setLeft(rail);
        setCenter(mainBesideSide);
        parts = List.of(rail, mirror, strips, log, workspace, side);
    }

    List<Node> parts() {
        return parts;
    }

    double mirrorShare() {
        return mirrorOverRow.share.get();
    }

    double mainShare() {
        return mainBesideSide.share.get();
    }

    Map<Workspace, Double> logShares() {
        return Map.copyOf(logShares);
    }

    private Split row(Panes panes, Node log, Node workspace) {
        Split row = new Split(Orientation.HORIZONTAL, 0, log, workspace);
        row.setMinSize(0, 120);
        row.fold(0, panes.logShown);
        row.fold(1, panes.workspaceShown);
        panes.workspace.subscribe(chosen -> row.share.set(logShares.getOrDefault(chosen, chosen.logShare)));
        row.share.subscribe((was, share) -> logShares.put(panes.workspace.get(), share.doubleValue()));
        return row;
    }
}
