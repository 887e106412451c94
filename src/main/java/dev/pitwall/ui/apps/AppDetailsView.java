package dev.pitwall.ui.apps;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.Subscription;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.AppDetails;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.apps.AppTools;
import dev.pitwall.tools.apps.InstallTools;
import dev.pitwall.ui.approval.ProtectedAppsPage;
import dev.pitwall.ui.devicepane.Undoing;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.shell.Workbench;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One app on one device: what can be done to it, its version and its runtime permissions. */
final class AppDetailsView extends ScrollPane {
    private final Workbench workbench;
    private final DeviceController device;
    private final PackageName app;
    private final AppRow row;
    private final @Nullable Integer display;
    private final Label facts = Labels.wrapped("", Styles.TEXT_MUTED);
    private final PermissionList permissions;
    private Subscription reading = () -> {};

    AppDetailsView(Workbench workbench, DeviceController device, AppRow row) {
        this.workbench = workbench;
        this.device = device;
        this.app = row.app();
        this.row = row;
        this.display = workbench.selection().otherDisplay();
        this.permissions = new PermissionList(workbench, row, this::read);

        FlowPane buttons = new FlowPane();
        buttons.getStyleClass().add("actions");
        actions(row.isProtected()).forEach(action -> buttons.getChildren().add(action.button()));
        VBox content = new VBox(Labels.styled(app.value(), Styles.TEXT_BOLD), buttons, facts, permissions);
        content.getStyleClass().add("device-details");
        setContent(content);
        setFitToWidth(true);
        read();
    }

    void read() {
        stopReading();
        reading = workbench
                .background()
                .run(
                        scope -> device.apps().details(app, row.user(), scope),
                        details -> {
                            facts.setText(summary(details));
                            permissions.show(details.permissions());
                        },
                        failure -> facts.setText(failure.getMessage()));
    }

    void stopReading() {
        reading.close();
    }

    private List<Action> actions(boolean isProtected) {
        Action launch = new Action("Launch", Feather.PLAY, this::launch);
        return isProtected
                ? List.of(launch, new Action("Protected: exempt it in Settings…", Feather.SHIELD, this::openSettings))
                : List.of(
                        launch,
                        new Action("Force stop", Feather.X_OCTAGON, this::stop),
                        new Action("Clear data…", Feather.DELETE, this::clear),
                        new Action("Uninstall…", Feather.TRASH_2, this::uninstall));
    }

    private void launch() {
        workbench.call(
                "Launching",
                new AppTools.LaunchApp(app, null, null, display),
                launched -> Optional.ofNullable(launched.notice()).ifPresent(workbench.toasts()::warning));
    }

    private void openSettings() {
        workbench.settingsDialog().show(ProtectedAppsPage.TITLE);
    }

    private void stop() {
        workbench.call("Stopping", new AppTools.StopApp(app, null, display), done -> announce("Stopped"));
    }

    private void clear() {
        workbench.call("Clearing", new InstallTools.ClearAppData(app, null, display), done -> announce("Cleared"));
    }

    private void uninstall() {
        Session session = workbench.session();
        workbench.call(
                "Uninstalling",
                new InstallTools.UninstallApp(app, true, null, display),
                done -> announce("Uninstalled", Undoing.action(workbench, session, List.of(done.operationId()))));
    }

    private void announce(String verb, Action... offers) {
        workbench.toasts().success(verb + " " + app + ".", offers);
    }

    private static String summary(AppDetails details) {
        return Stream.of(
                        details.versionName() == null ? null : "Version " + details.versionName(),
                        details.versionCode() == null ? null : "code " + details.versionCode(),
                        details.targetSdk() == null ? null : "targets API " + details.targetSdk(),
                        details.debuggable() ? "debuggable" : null,
                        details.suspended() ? "suspended" : null,
                        details.updated() == null ? null : "updated " + details.updated())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" · "));
    }
}
