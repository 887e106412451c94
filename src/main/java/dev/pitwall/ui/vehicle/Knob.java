package dev.pitwall.ui.vehicle;

import dev.pitwall.tools.vehicle.InputTools.Rotary;
import dev.pitwall.tools.vehicle.InputTools.RotaryDirection;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.vehicle.live.LiveVehicle;
import dev.pitwall.ui.vehicle.live.Obstacles;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The rotary knob: buttons, the mouse wheel over it, and the keyboard while it has the focus. */
final class Knob extends HBox {
    static final String HELP =
            "The mouse wheel turns it. While it has the focus, comma and full stop turn, the arrows nudge and Enter clicks.";

    private final LiveVehicle vehicle;
    private double notches;

    Knob(LiveVehicle vehicle) {
        this.vehicle = vehicle;
        getStyleClass().add("knob");
        setAccessibleText("Rotary knob");
        setAccessibleHelp(HELP);
        setFocusTraversable(true);
        setMaxHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        button("Turn the knob counterclockwise", Feather.CHEVRONS_LEFT, Rotary.turn(-1)),
                        button("Click the knob", Feather.DISC, Rotary.click()),
                        button("Turn the knob clockwise", Feather.CHEVRONS_RIGHT, Rotary.turn(1)));
        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> requestFocus());
        setOnScroll(scroll -> {
            spin(-scroll.getDeltaY() / scroll.getMultiplierY());
            scroll.consume();
        });
        setOnKeyPressed(key -> movement(key).ifPresent(movement -> {
            vehicle.send(movement);
            key.consume();
        }));
    }

    /** A touchpad scrolls by fractions of a notch. */
    private void spin(double by) {
        notches += Double.isFinite(by) ? by : 0;
        int clicks = (int) notches;
        notches -= clicks;
        if (clicks != 0) {
            vehicle.send(Rotary.turn(clicks));
        }
    }

    private ButtonBase button(String title, Ikon icon, Rotary movement) {
        ButtonBase button = new Action(title, icon, () -> vehicle.send(movement)).iconButton();
        button.setTooltip(Obstacles.tooltip(new SimpleStringProperty(title + ". " + HELP)));
        button.setFocusTraversable(false);
        return button;
    }

    private static Optional<Rotary> movement(KeyEvent key) {
        // With the shortcut key, the full stop is Stop and the comma is Settings.
        if (key.isShortcutDown() || key.isAltDown()) {
            return Optional.empty();
        }
        return switch (key.getCode()) {
            case COMMA, PAGE_UP -> Optional.of(Rotary.turn(-1));
            case PERIOD, PAGE_DOWN -> Optional.of(Rotary.turn(1));
            case UP, DOWN, LEFT, RIGHT ->
                Optional.of(Rotary.nudge(RotaryDirection.valueOf(key.getCode().name())));
            case ENTER, SPACE -> Optional.of(Rotary.click());
            default -> Optional.empty();
        };
    }
}
