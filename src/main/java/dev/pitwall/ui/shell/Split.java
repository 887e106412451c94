package dev.pitwall.ui.shell;

import dev.pitwall.ui.kit.Focus;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** Two parts whose divider goes back to where it was dragged, whatever folding or resizing has done to it since. */
final class Split extends SplitPane {
    /** The first part's share of the room. */
    final DoubleProperty share;

    Split(Orientation orientation, double firstShare, Node first, Node second) {
        super(first, second);
        setOrientation(orientation);
        share = new SimpleDoubleProperty(firstShare);
        share.subscribe(now -> placeDivider());
        // Later, because the layout that follows a change of size moves the divider.
        layoutBoundsProperty().subscribe(bounds -> Platform.runLater(this::placeDivider));
        addEventFilter(MouseEvent.MOUSE_RELEASED, release -> {
            if (release.getTarget() instanceof Node target
                    && Focus.upFrom(target).anyMatch(this::isDivider)) {
                share.set(getDividerPositions()[0]);
            }
        });
    }

    /** Folds away the first (0) or the second (1) part while {@code shown} is false. */
    void fold(int index, ObservableValue<Boolean> shown) {
        Node part = getItems().get(index);
        shown.subscribe(now -> {
            if (!now) {
                getItems().remove(part);
            } else if (!getItems().contains(part)) {
                getItems().add(Math.min(index, getItems().size()), part);
                placeDivider();
            }
        });
    }

    void placeDivider() {
        setDividerPositions(share.get());
    }

    private boolean isDivider(Node node) {
        return equals(node.getParent()) && node.getStyleClass().contains("split-pane-divider");
    }
}
