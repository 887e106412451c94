package dev.pitwall.ui.repro;

import dev.pitwall.device.input.Point;
import dev.pitwall.repro.ReproResult;
import dev.pitwall.repro.script.ScreenSize;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** A step's screen, as wide as there is room for, with a ring where the step touched. Pressing it opens the file. */
final class PictureView extends Region {
    private static final int LOADED_PIXELS = 800;
    /** Of the width, so that a portrait display leaves room for the next step. */
    private static final double MAX_HEIGHT = 0.7;

    private static final double RING_TO_WIDTH = 0.028;

    private final ScreenSize screen;
    private final @Nullable Point touch;
    private final ImageView image;
    private final Circle ring = new Circle();

    PictureView(ReproResult.Picture picture, ScreenSize screen, String name, Runnable open) {
        this.screen = screen;
        touch = picture.touch();
        image = new ImageView(
                new Image(picture.file().toUri().toString(), LOADED_PIXELS, LOADED_PIXELS, true, true, true));
        ring.getStyleClass().add("touch");
        ring.setVisible(touch != null);
        getChildren().addAll(image, ring);
        setMinSize(0, USE_PREF_SIZE);
        setPrefWidth(0);
        setCursor(Cursor.HAND);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.BUTTON);
        setAccessibleText(name);
        setOnMouseClicked(event -> open.run());
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER) {
                event.consume();
                open.run();
            }
        });
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return scale(Math.max(0, width)) * screen.height();
    }

    @Override
    protected void layoutChildren() {
        double scale = scale(getWidth());
        image.setFitWidth(scale * screen.width());
        image.setFitHeight(scale * screen.height());
        if (touch != null) {
            ring.setCenterX(scale * touch.x());
            ring.setCenterY(scale * touch.y());
            ring.setRadius(RING_TO_WIDTH * getWidth());
        }
    }

    private double scale(double width) {
        return Math.min(width / screen.width(), MAX_HEIGHT * width / screen.height());
    }
}
