package dev.pitwall.ui.shell;

import dev.pitwall.ui.kit.Nodes;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The middle of the window: the mirror over the tabs, and the side panel beside both. */
final class Body extends SplitPane {
    private final SplitPane mirrorOverTabs = new SplitPane();
    private final BooleanProperty mirrorShown = new SimpleBooleanProperty(true);
    private final BooleanProperty sideShown;
    private final List<Node> parts;

    /** Where each divider goes back to when what it divides is shown again. */
    private double mirrorShare;

    private double mainShare;

    Body(Workbench workbench, WindowLayout saved) {
        mirrorShare = saved.mirrorShare();
        mainShare = saved.mainShare();
        sideShown = workbench.panes().besideShown();
        sideShown.set(saved.sideShown());

        StackPane mirror = workbench.holding(WindowSlot.MIRROR, new StackPane());
        mirror.setMinSize(0, 80);
        FlowPane underMirror = workbench.holding(WindowSlot.UNDER_MIRROR, new FlowPane());
        underMirror.setMinHeight(Region.USE_PREF_SIZE);
        VBox top = new VBox(Nodes.shownWhen(Nodes.growing(mirror), mirrorShown), underMirror);
        top.maxHeightProperty()
                .bind(Bindings.when(mirrorShown).then(Double.MAX_VALUE).otherwise(underMirror.heightProperty()));
        TabPane tabs = workbench.panes().below();
        tabs.setMinSize(0, 120);
        mirrorOverTabs.setOrientation(Orientation.VERTICAL);
        mirrorOverTabs.getItems().addAll(top, tabs);

        VBox side = new VBox(
                workbench.holding(WindowSlot.ABOVE_SIDE, new VBox()),
                Nodes.growing(workbench.panes().beside()));
        side.getStyleClass().add("side");
        // Toasts stay off the side panel, whose cards and Stop button must never be covered.
        StackPane.setAlignment(workbench.toasts(), Pos.BOTTOM_RIGHT);
        getItems().add(new StackPane(mirrorOverTabs, workbench.toasts()));
        if (saved.sideShown()) {
            getItems().add(side);
        }
        parts = List.of(mirror, underMirror, tabs, side);

        mirrorShown.subscribe((was, shown) -> {
            if (shown) {
                mirrorOverTabs.setDividerPositions(mirrorShare);
            } else {
                mirrorShare = mirrorOverTabs.getDividerPositions()[0];
            }
        });
        sideShown.subscribe((was, shown) -> {
            if (shown) {
                getItems().add(side);
                setDividerPositions(mainShare);
            } else {
                mainShare = getDividerPositions()[0];
                getItems().remove(side);
            }
        });
    }

    BooleanProperty mirrorShown() {
        return mirrorShown;
    }

    List<Node> parts() {
        return parts;
    }

    /** Call it once the window has its size, or the first layout moves them. */
    void placeDividers() {
        mirrorOverTabs.setDividerPositions(mirrorShare);
        setDividerPositions(mainShare);
    }

    double mirrorShare() {
        return mirrorShown.get() ? mirrorOverTabs.getDividerPositions()[0] : mirrorShare;
    }

    double mainShare() {
        return sideShown.get() ? getDividerPositions()[0] : mainShare;
    }
}
