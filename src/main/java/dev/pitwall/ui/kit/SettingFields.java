package dev.pitwall.ui.kit;

import dev.pitwall.core.PitwallException;
import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;
import dev.pitwall.settings.Settings.Resolved;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;

/** Controls that edit settings. One that a flag, a variable or {@code config.env} decides is shown, and locked. */
public final class SettingFields {
    private final Settings settings;
    private final List<Supplier<Runnable>> savers = new ArrayList<>();

    public SettingFields(Settings settings) {
        this.settings = settings;
    }

    /** Left empty, it gives the default, which it shows as its prompt. {@code label} begins the error for a wrong value. */
    public <T> TextField text(String label, Setting<T> setting) {
        TextField field = new TextField();
        Resolved<T> current = settings.resolve(setting);
        field.setText(
                current.source() == Settings.Source.DEFAULT
                        ? ""
                        : setting.formatter().apply(current.value()));
        field.setPromptText(setting.formatter().apply(setting.fallback()));
        return edit(field, label, setting, current.source());
    }

    /** A secret from outside is never put in the field. */
    public PasswordField secret(String label, Setting<String> setting) {
        PasswordField field = new PasswordField();
        Resolved<String> current = settings.resolve(setting);
        field.setText(current.source() == Settings.Source.SAVED ? current.value() : "");
        return edit(field, label, setting, current.source());
    }

    public CheckBox flag(String label, Setting<Boolean> setting) {
        return either(label, setting, true, false);
    }

    public <T> CheckBox either(String label, Setting<T> setting, T ticked, T unticked) {
        CheckBox box = new CheckBox(label);
        Resolved<T> current = settings.resolve(setting);
        box.setSelected(ticked.equals(current.value()));
        box.setDisable(isDecidedElsewhere(current.source()));
        if (box.isDisable()) {
            box.setText(label + " (set by " + decider(current.source()) + ")");
        } else {
            savers.add(() -> {
                T value = box.isSelected() ? ticked : unticked;
                return () -> settings.save(setting, value);
            });
        }
        return box;
    }

    /** Reads every control now, throwing for a wrong value, and gives the work that saves them. */
    public Runnable saver() {
        List<Runnable> writes = savers.stream().map(Supplier::get).toList();
        return () -> writes.forEach(Runnable::run);
    }

    public static boolean isDecidedElsewhere(Settings settings, Setting<?> setting) {
        return isDecidedElsewhere(settings.resolve(setting).source());
    }

    private static boolean isDecidedElsewhere(Settings.Source source) {
        return source != Settings.Source.SAVED && source != Settings.Source.DEFAULT;
    }

    private static String decider(Settings.Source source) {
        return source == Settings.Source.PROJECT_FILE ? "config.env" : "the environment";
    }

    private <T, F extends TextInputControl> F edit(F field, String label, Setting<T> setting, Settings.Source source) {
        if (isDecidedElsewhere(source)) {
            field.setDisable(true);
            field.setPromptText("Set by " + decider(source));
            return field;
        }
        savers.add(() -> {
            String text = field.getText().strip();
            if (text.isEmpty()) {
                return () -> settings.forget(setting);
            }
            try {
                T value = setting.parser().apply(text);
                return () -> settings.save(setting, value);
            } catch (IllegalArgumentException e) {
                throw PitwallException.invalid(label + " must be " + e.getMessage() + ".");
            }
        });
        return field;
    }
}
