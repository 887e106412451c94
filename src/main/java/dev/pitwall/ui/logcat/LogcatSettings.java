package dev.pitwall.ui.logcat;

import dev.pitwall.logcat.archive.LogArchive;
import dev.pitwall.logcat.session.OpenLogs;
import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.SettingFields;
import dev.pitwall.ui.logcat.model.RowStyle;
import dev.pitwall.ui.shell.SettingsPage;
import java.util.List;

/** What the Logcat pane remembers, and its page in Settings. */
final class LogcatSettings {
    static final Setting<Layout> LAYOUT =
            Setting.json("logcat.layout", Layout.class, new Layout(RowStyle.Saved.USUAL, List.of("")));

    /** The look, and the query of each live tab. */
    record Layout(RowStyle.Saved look, List<String> queries) {}

    private LogcatSettings() {}

    static SettingsPage page(Settings settings, OpenLogs logs) {
        SettingFields fields = new SettingFields(settings);
        Form form = new Form()
                .row("Keep up to (MB)", fields.text("The size limit for logs", LogArchive.LIMIT_MB))
                .hint("For all devices' captures together, compressed. When it is reached, the oldest lines go first.");
        return new SettingsPage(form, () -> {
            Runnable save = fields.saver();
            return () -> {
                save.run();
                logs.shrinkToLimit();
            };
        });
    }
}
