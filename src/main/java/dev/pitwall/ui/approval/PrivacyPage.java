package dev.pitwall.ui.approval;

import dev.pitwall.device.DeviceController;
import dev.pitwall.device.identity.KnownUnit;
import dev.pitwall.device.identity.UnitSettings;
import dev.pitwall.tools.privacy.Privacy;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.shell.SettingsPage;
import dev.pitwall.ui.shell.Workbench;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;

/** The Settings page on which a person says whether the selected unit's screen is masked. */
public final class PrivacyPage {
    public static final String TITLE = "Privacy";

    private record Saved(KnownUnit unit, boolean masked) {}

    private PrivacyPage() {}

    public static SettingsPage of(Workbench workbench, UnitSettings settings) {
        DeviceController device = workbench.selection().device().get();
        Background background = workbench.background();
        CheckBox masked = new CheckBox("Mask personal data on this unit's screen");
        masked.setSelected(Privacy.MASKED.fallback());
        // The choice is saved for the unit that it was read from, whichever is at the address by then.
        ObjectProperty<@Nullable KnownUnit> unit = new SimpleObjectProperty<>();
        masked.disableProperty().bind(unit.isNull());
        if (device != null) {
            background.run(
                    scope -> {
                        KnownUnit known = settings.units().identify(device, scope);
                        return new Saved(known, settings.get(Privacy.MASKED, known));
                    },
                    saved -> {
                        masked.setSelected(saved.masked());
                        unit.set(saved.unit());
                    });
        }
        Form form = new Form()
                .wide(
                        Labels.wrapped(
                                "Models and MCP clients get placeholders such as [email-1] for the tokens, emails, phone numbers, VINs,"
                                        + " MAC addresses and coordinates on a screen. Those parts are blanked in their pictures, and in a report's."))
                .row("Screen", masked)
                .hint(
                        device == null
                                ? "Select a device to change this for it."
                                : "For the unit at " + device.key()
                                        + " only. Switch it off if that holds nothing but test data."
                                        + " Logs, crashes and the text of reports stay masked.");
        return new SettingsPage(form, () -> {
            KnownUnit shown = unit.get();
            boolean wanted = masked.isSelected();
            return () -> {
                if (shown != null) {
                    settings.save(Privacy.MASKED, wanted, shown);
                }
            };
        });
    }
}
