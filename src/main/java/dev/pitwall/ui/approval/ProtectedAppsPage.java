package dev.pitwall.ui.approval;

import dev.pitwall.device.DeviceController;
import dev.pitwall.device.identity.KnownUnit;
import dev.pitwall.repro.safety.SearchApprovals;
import dev.pitwall.tools.protection.ProtectedPackages;
import dev.pitwall.tools.protection.ProtectedPackages.Exemptions;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.shell.SettingsPage;
import dev.pitwall.ui.shell.Workbench;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextArea;
import org.jspecify.annotations.Nullable;

/** The Settings page on which a person adds protected packages, and for the selected device exempts some and approves searches. */
public final class ProtectedAppsPage {
    public static final String TITLE = "Protected apps";

    private record Saved(Exemptions exempt, List<String> searchable) {}

    private ProtectedAppsPage() {}

    public static SettingsPage of(Workbench workbench, ProtectedPackages packages, SearchApprovals searches) {
        DeviceController device = workbench.selection().device().get();
        Background background = workbench.background();
        TextArea added = list("protected-added", packages.added());
        TextArea exempt = list("protected-exempt", List.of());
        TextArea searchable = list("protected-searchable", List.of());
        // The lists are saved for the unit that they were read from, whichever is at the address by then.
        ObjectProperty<@Nullable KnownUnit> unit = new SimpleObjectProperty<>();
        exempt.disableProperty().bind(unit.isNull());
        searchable.disableProperty().bind(unit.isNull());
        if (device != null) {
            background.run(
                    scope -> {
                        Exemptions exemptions = packages.exempt(device, scope);
                        return new Saved(exemptions, searches.on(exemptions.unit()));
                    },
                    saved -> {
                        exempt.setText(String.join("\n", saved.exempt().names()));
                        searchable.setText(String.join("\n", saved.searchable()));
                        unit.set(saved.exempt().unit());
                    });
        }
        Form form = new Form()
                .wide(
                        Labels.wrapped(
                                "No tool may stop, clear, remove, replace, hide or suspend a protected app, whatever has been approved."))
                .row("Also protect", added)
                .hint("One package a line, on every device. End a name with .* to cover all that start with it.")
                .row("Exempt", exempt)
                .hint(
                        device == null
                                ? "Select a device to exempt apps on it."
                                : "One package a line, on the unit at " + device.key()
                                        + " only: the apps that you work on.")
                .row("May be searched", searchable)
                .hint("Apps on that unit that a search may tap through, though they can call, message or pay.")
                .heading("Built in")
                .wide(Labels.note(
                        "Each device's launchers, and " + String.join(", ", ProtectedPackages.BUILT_IN) + "."));
        return new SettingsPage(form, () -> {
            List<String> patterns = ProtectedPackages.parsePatterns(added.getText());
            List<String> names = ProtectedPackages.parseNames(exempt.getText());
            List<String> approved = ProtectedPackages.parseNames(searchable.getText());
            KnownUnit shown = unit.get();
            return () -> {
                packages.setAdded(patterns);
                if (shown != null) {
                    packages.setExempt(shown, names);
                    searches.set(shown, approved);
                }
            };
        });
    }

    private static TextArea list(String id, List<String> names) {
        TextArea area = new TextArea(String.join("\n", names));
        area.setId(id);
        area.setPrefRowCount(3);
        area.getStyleClass().add(Labels.MONO);
        return area;
    }
}
