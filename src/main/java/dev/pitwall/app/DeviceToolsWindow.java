package dev.pitwall.app;

import dev.pitwall.core.Lazy;
import dev.pitwall.journal.Ledger;
import dev.pitwall.repro.safety.SearchApprovals;
import dev.pitwall.tools.approval.ApprovalInbox;
import dev.pitwall.tools.approval.ApprovalRelay;
import dev.pitwall.tools.protection.ProtectedPackages;
import dev.pitwall.ui.approval.ApprovalCards;
import dev.pitwall.ui.approval.PrivacyPage;
import dev.pitwall.ui.approval.ProtectedAppsPage;
import dev.pitwall.ui.apps.ApkInstalls;
import dev.pitwall.ui.apps.AppsPane;
import dev.pitwall.ui.connect.DeviceMenu;
import dev.pitwall.ui.devicepane.PaneLoader;
import dev.pitwall.ui.files.FilesPane;
import dev.pitwall.ui.history.HistoryPane;
import dev.pitwall.ui.shell.Menus;
import dev.pitwall.ui.shell.Pane;
import dev.pitwall.ui.shell.Panes;
import dev.pitwall.ui.shell.SettingsDialog;
import dev.pitwall.ui.shell.Workbench;
import dev.pitwall.ui.terminal.ShellPane;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The device tools' part of the window. It is apart from their feature so that a command loads no JavaFX class. */
final class DeviceToolsWindow {

    private DeviceToolsWindow() {}

    static void install(
            Workbench workbench,
            CoreServices core,
            ApprovalInbox inbox,
            ApprovalRelay relay,
            ProtectedPackages protectedPackages,
            Ledger ledger) {
        workbench.appearance().addStylesheet(PaneLoader.class, "device-panes.css");
        ApprovalCards.install(workbench, inbox, relay);
        DeviceMenu.install(workbench);
        workbench.menus().addToPalette(Menus.Name.DEVICE, ApkInstalls.action(workbench));
        SettingsDialog settings = workbench.settingsDialog();
        SearchApprovals searches = new SearchApprovals(core.unitSettings());
        settings.addPage(ProtectedAppsPage.TITLE, () -> ProtectedAppsPage.of(workbench, protectedPackages, searches));
        settings.addPage(PrivacyPage.TITLE, () -> PrivacyPage.of(workbench, core.unitSettings()));

        Lazy<ObservableValue<?>> lastChange = new Lazy<>(() -> lastChange(workbench, ledger));
        Panes panes = workbench.panes();

        panes.add(
                Pane.APPS, () -> workbench.needingDevice(new AppsPane(workbench, protectedPackages, lastChange.get())));
        panes.add(Pane.FILES, () -> workbench.needingDevice(new FilesPane(workbench, lastChange.get())));
        panes.add(Pane.HISTORY, () -> new HistoryPane(workbench, core.journal(), ledger));
        panes.add(Pane.SHELL, () -> workbench.needingDevice(new ShellPane(workbench, core.journal())));
    }

    /** History is the pane that reports a database that cannot be read. */
    private static ObservableValue<?> lastChange(Workbench workbench, Ledger ledger) {
        ObjectProperty<Long> id = new SimpleObjectProperty<>(0L);
        workbench.database().follow(ledger::lastId, id::set, unreadable -> {});
        return id;
    }
}
