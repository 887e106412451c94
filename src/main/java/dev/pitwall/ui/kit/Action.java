package dev.pitwall.ui.kit;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something a person can do, declared once for its menu item, button, shortcut and place in the command palette. */
public final class Action {
    private final String title;
    private final Runnable work;
    private final BooleanProperty enabled = new SimpleBooleanProperty(true);
    private @Nullable Ikon icon;
    private @Nullable KeyCombination shortcut;
    private @Nullable BooleanProperty toggle;

    public Action(String title, Runnable work) {
        this.title = title;
        this.work = work;
    }

    public Action(String title, Ikon icon, Runnable work) {
        this(title, work);
        this.icon = icon;
    }

    /** An action that flips {@code state}, and shows it as a tick or a pressed button. */
    public static Action toggling(String title, BooleanProperty state) {
        Action action = new Action(title, () -> state.set(!state.get()));
        action.toggle = state;
        return action;
    }

    /** An action on the present value of {@code subject}, which is enabled while there is one. */
    public static <T> Action on(String title, ObservableValue<? extends @Nullable T> subject, Consumer<T> work) {
        return new Action(title, () -> work.accept(requireNonNull(subject.getValue())))
                .enabledWhen(subject.map(value -> true).orElse(false));
    }

    public Action icon(Ikon shown) {
        icon = shown;
        return this;
    }

    /** Takes keys as {@link KeyCombination#valueOf} does: {@code Shortcut+Shift+S}. It works once in a menu. */
    public Action shortcut(String keys) {
        shortcut = KeyCombination.valueOf(keys);
        return this;
    }

    public Action enabledWhen(ObservableValue<Boolean> condition) {
        enabled.bind(condition);
        return this;
    }

    public String title() {
        return title;
    }

    public String shortcutText() {
        return shortcut == null ? "" : shortcut.getDisplayText();
    }

    public boolean isEnabled() {
        return enabled.get();
    }

    public void run() {
        if (isEnabled()) {
            work.run();
        }
    }

    public MenuItem menuItem() {
        MenuItem item;
        if (toggle == null) {
            item = new MenuItem(title, icon == null ? null : new FontIcon(icon));
            item.setOnAction(event -> run());
        } else {
            CheckMenuItem ticked = new CheckMenuItem(title);
            ticked.selectedProperty().bindBidirectional(toggle);
            item = ticked;
        }
        item.setMnemonicParsing(false);
        item.setAccelerator(shortcut);
        item.disableProperty().bind(enabled.not());
        return item;
    }

    /** A button that shows the title. */
    public ButtonBase button() {
        return button(title);
    }

    /** A button with a label shorter than the title, which becomes its tooltip. */
    public ButtonBase button(String label) {
        ButtonBase button;
        if (toggle == null) {
            button = new Button(label);
            button.setOnAction(event -> run());
        } else {
            ToggleButton pressed = new ToggleButton(label);
            pressed.selectedProperty().bindBidirectional(toggle);
            button = pressed;
        }
        button.setGraphic(icon == null ? null : new FontIcon(icon));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleText(title);
        if (shortcut != null || !label.equals(title)) {
            button.setTooltip(new Tooltip(shortcut == null ? title : title + " (" + shortcutText() + ")"));
        }
        button.disableProperty().bind(enabled.not());
        return button;
    }

    /** A flat button with the icon alone. */
    public ButtonBase iconButton() {
        return Nodes.styled(button(""), Styles.BUTTON_ICON, Styles.FLAT);
    }
}
