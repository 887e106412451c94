package dev.pitwall.demo.apps.system;

import static dev.pitwall.demo.view.Controls.button;
import static dev.pitwall.demo.view.Controls.labelledSlider;
import static dev.pitwall.demo.view.Controls.listRow;
import static dev.pitwall.demo.view.Controls.tab;
import static dev.pitwall.demo.view.Controls.toggle;
import static dev.pitwall.demo.view.Views.column;
import static dev.pitwall.demo.view.Views.list;
import static dev.pitwall.demo.view.Views.row;
import static dev.pitwall.demo.view.Views.spacer;
import static dev.pitwall.demo.view.Views.split;
import static dev.pitwall.demo.view.Views.text;

import dev.pitwall.demo.os.SystemProperties;
import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.view.Emphasis;
import dev.pitwall.demo.view.Scroll;
import dev.pitwall.demo.view.View;
import dev.pitwall.demo.view.graphics.Icon;
import dev.pitwall.demo.view.graphics.Ink;
import dev.pitwall.demo.view.graphics.Type;
import dev.pitwall.demo.window.app.Activity;
import dev.pitwall.demo.window.app.App;
import dev.pitwall.demo.window.app.AppContext;
import dev.pitwall.demo.window.app.AppInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The car's settings, with a password field, a screen that may not be captured, and a factory reset. */
public final class SettingsApp implements App {
    public static final AppInfo INFO = AppInfo.of(
                    "com.android.car.settings", ".Settings_Launcher_Homepage", "Settings", SettingsApp::new)
            .withIcon(Icon.SETTINGS, 0x66758F)
            .handling("android.settings.SETTINGS", "android.settings.WIFI_SETTINGS");

    private record Section(Icon icon, String title, Supplier<List<View>> rows) {}

    private static final List<String> NETWORKS = List.of("Workshop", "Bench 5G", "Guest");
    private static final int MIN_PASSPHRASE = 8;

    private final AppContext context;
    private final Scroll scroll = new Scroll();
    private final List<Section> sections = List.of(
            new Section(Icon.WIFI, "Network", this::network),
            new Section(Icon.SUN, "Display", this::display),
            new Section(Icon.VOLUME, "Sound", this::sound),
            new Section(Icon.LOCK, "Security", this::security),
            new Section(Icon.INFO, "System", this::system));
    private Section section = sections.get(0);
    private String connected = NETWORKS.get(0);
    private boolean wifi = true;
    private boolean adaptiveBrightness = true;
    private boolean touchSounds;
    private double brightness = 0.8;
    private double guidanceVolume = 0.6;

    private SettingsApp(AppContext context) {
        this.context = context;
    }

    @Override
    public View view() {
        List<View> menu = sections.stream()
                .map(each -> tab(each.icon(), each.title(), each.equals(section), () -> section = each)
                        .height(88))
                .toList();
        return split(
                column(text("Settings", Type.HEADLINE).height(84), column(menu).gap(6))
                        .padding(28, 20)
                        .card()
                        .weight(1),
                list(scroll, section.rows().get()).id("preferences").weight(3));
    }

    private List<View> network() {
        List<View> rows = new ArrayList<>(List.of(toggle("Wi-Fi", wifi, on -> wifi = on)));
        for (String name : wifi ? NETWORKS : List.<String>of()) {
            rows.add(listRow(Icon.WIFI, name, name.equals(connected) ? "Connected" : "WPA2", () -> askPassword(name)));
        }
        return rows;
    }

    private List<View> display() {
        return List.of(
                labelledSlider("Brightness", brightness, value -> brightness = value),
                toggle("Adaptive brightness", adaptiveBrightness, on -> adaptiveBrightness = on));
    }

    private List<View> sound() {
        return List.of(
                labelledSlider("Guidance", guidanceVolume, value -> guidanceVolume = value),
                toggle("Touch sounds", touchSounds, on -> touchSounds = on));
    }

    private List<View> security() {
        return List.of(listRow(Icon.LOCK, "Profile lock", "Choose a PIN", this::askPin));
    }

    private List<View> system() {
        SystemProperties properties = context.host().android().properties();
        return List.of(
                fact("Model", properties.get("ro.product.model")),
                fact("Android version", properties.get("ro.build.version.release")),
                fact("Build number", properties.get("ro.build.id")),
                listRow(
                        Icon.WARNING,
                        "Factory reset",
                        "Erase all data",
                        () -> context.task().showDialog(this::confirmReset)));
    }

    private static View fact(String name, String value) {
        return row(
                        text(name, Type.BODY),
                        text(value, Type.BODY.in(Ink.MUTED).trailing()).grow())
                .padding(28, 0)
                .height(92)
                .background(Ink.SURFACE, 20);
    }

    private void askPassword(String network) {
        var form = new SecretForm(context, "Password", "Connect", MIN_PASSPHRASE, () -> {
            connected = network;
            context.process().info("WifiSettings", "Connected to \"" + network + "\"");
        });
        form.open(Activity.named(".wifi.WifiPasswordActivity", () -> form.view(network)));
    }

    private void askPin() {
        var form = new SecretForm(
                context, "PIN", "Confirm", 4, () -> context.host().toast("Profile lock set"));
        form.open(Activity.named(".security.ChooseLockPinActivity", () -> form.view("Profile lock"))
                .secured());
    }

    /** Apps keep nothing beyond their process, so stopping them all resets them. */
    private void eraseEverything() {
        Android android = context.host().android();
        android.processes().systemLog(Priority.WARN, "MasterClear", "!!! FACTORY RESET !!!");

        android.packages().all().stream()
                .filter(app -> app.manifest().launcherActivity().isPresent())
                .forEach(app -> android.processes()
                        .forceStop(app.name(), android.users().current()));
    }

    private View confirmReset() {
        View buttons = row(
                spacer(),
                button("Cancel", Emphasis.NORMAL, context.task()::back),
                button("Erase everything", Emphasis.DANGER, this::eraseEverything));
        return column(
                        text("Erase all data?", Type.TITLE),
                        text("Profiles, apps and settings will be lost.", Type.BODY.in(Ink.MUTED)),
                        buttons.gap(16))
                .gap(24);
    }
}
