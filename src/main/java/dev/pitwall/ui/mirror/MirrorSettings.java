package dev.pitwall.ui.mirror;

import dev.pitwall.core.PitwallException;
import dev.pitwall.mirror.Mirrors;
import dev.pitwall.mirror.UsualSources;
import dev.pitwall.mirror.scrcpy.ScrcpyInstall;
import dev.pitwall.mirror.source.Source;
import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;
import dev.pitwall.ui.kit.Cells;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.SettingFields;
import dev.pitwall.ui.shell.SettingsPage;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;

/** The mirror's page of Settings. */
final class MirrorSettings {
    static final String TITLE = "Mirror";

    private MirrorSettings() {}

    static SettingsPage page(Settings settings, UsualSources sources, Mirrors mirrors) {
        Source.Kind oldBest = settings.get(UsualSources.BEST);
        String oldServer = settings.get(ScrcpyInstall.SERVER);
        int oldMegabits = settings.get(UsualSources.MEGABITS);
        ComboBox<Source.Kind> best = Cells.chooser(
                "Source", FXCollections.observableArrayList(Source.Kind.values()), MirrorSettings::describe);
        best.setValue(oldBest);
        best.setMaxWidth(Double.MAX_VALUE);
        best.setDisable(SettingFields.isDecidedElsewhere(settings, UsualSources.BEST));
        TextField server = new TextField(oldServer);
        server.setPromptText("Found by itself where scrcpy is installed");
        server.setDisable(SettingFields.isDecidedElsewhere(settings, ScrcpyInstall.SERVER));
        Spinner<Integer> megabits = new Spinner<>(1, UsualSources.MAX_MEGABITS, oldMegabits);
        Form form = new Form()
                .row("Source", best)
                .hint(
                        best.isDisable()
                                ? "Set by PITWALL_MIRROR_SOURCE."
                                : "Video uses the device's encoder; screenshots leave it to your app.")
                .row("scrcpy server", server)
                .hint(server.isDisable() ? "Set by SCRCPY_SERVER_PATH." : whereFound(sources))
                .row("Bit rate (Mbit/s)", megabits)
                .hint("Lower it on a slow wireless link.");
        return new SettingsPage(form, () -> {
            Source.Kind newBest = best.getValue();
            String newServer = server.getText().strip();
            int newMegabits = megabits.getValue();
            if (!newServer.equals(oldServer) && !newServer.isEmpty()) {
                ScrcpyInstall.locate(newServer, Map.of());
            }
            return () -> {
                List<Boolean> changed = List.of(
                        saveChange(settings, UsualSources.BEST, oldBest, newBest),
                        saveChange(settings, ScrcpyInstall.SERVER, oldServer, newServer),
                        saveChange(settings, UsualSources.MEGABITS, oldMegabits, newMegabits));
                if (changed.contains(true)) {
                    mirrors.startAfresh();
                }
            };
        });
    }

    private static <T> boolean saveChange(Settings settings, Setting<T> setting, T was, T now) {
        if (!now.equals(was)) {
            settings.save(setting, now);
        }
        return !now.equals(was);
    }

    private static String whereFound(UsualSources sources) {
        try {
            return "Using " + sources.scrcpyServer() + ".";
        } catch (PitwallException missing) {
            return missing.getMessage();
        }
    }

    private static String describe(Source.Kind best) {
        return switch (best) {
            case SCRCPY -> "The best that works";
            case SCREENRECORD -> "screenrecord, never scrcpy";
            case SCREENSHOTS -> "Screenshots only";
        };
    }
}
