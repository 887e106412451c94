package dev.pitwall.ui.apps;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.device.apps.ApkManifest;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.apps.InstallTools;
import dev.pitwall.ui.devicepane.Undoing;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.shell.Workbench;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.stage.FileChooser.ExtensionFilter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Installs the APKs that a person has chosen or dropped. Those of one app are its splits, and go in together. */
public final class ApkInstalls {
    private ApkInstalls() {}

    public static Action action(Workbench workbench) {
        return new Action(
                        "Install APKs…",
                        Feather.PACKAGE,
                        () -> install(
                                workbench,
                                workbench
                                        .dialogs()
                                        .openSeveral("Install APKs", new ExtensionFilter("Android apps", "*.apk"))))
                .enabledWhen(workbench.selection().online());
    }

    public static boolean isApk(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".apk");
    }

    public static void install(Workbench workbench, List<Path> apks) {
        Session session = workbench.session();
        Integer display = workbench.selection().otherDisplay();
        workbench
                .background()
                .run(
                        scope -> byApp(apks),
                        apps -> apps.forEach(parts -> installApp(workbench, session, parts, display)));
    }

    /** What a person hands over is usually a fresh build, which may be older or marked as test-only. */
    private static void installApp(Workbench workbench, Session session, List<Path> parts, @Nullable Integer display) {
        InstallTools.InstallApk request =
                new InstallTools.InstallApk(parts, true, true, false, true, true, null, display);
        Path file = parts.get(0).getFileName();
        workbench
                .activities()
                .run(
                        "Installing " + file,
                        (scope, progress) -> workbench.gate().call(request, session, scope, progress),
                        installed -> {
                            String news = "Installed " + requireNonNullElse(installed.app(), file) + ".";
                            workbench
                                    .toasts()
                                    .success(
                                            news, Undoing.action(workbench, session, List.of(installed.operationId())));
                        });
    }

    private static Collection<List<Path>> byApp(List<Path> apks) {
        return apks.stream()
                .collect(Collectors.groupingBy(apk ->
                        ApkManifest.packageOf(apk).map(PackageName::value).orElse(apk.toString())))
                .values();
    }
}
