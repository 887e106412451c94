package dev.pitwall.ui.vehicle;

import dev.pitwall.core.PitwallException;
import dev.pitwall.settings.Settings;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.shell.SettingsPage;
import dev.pitwall.vehicle.bench.BenchCommand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.math.NumberUtils;
import org.kordamp.ikonli.feather.Feather;

/** The one place where bench commands are made. */
final class BenchCommandsPage {
    static final String TITLE = "Bench commands";

    private final VBox lines = new VBox();
    private final List<Fields> entries = new ArrayList<>();

    private final ButtonBase adder = new Action(
                    "Add a command",
                    Feather.PLUS,
                    () -> add("", "", BenchCommand.USUAL_SECONDS).name().requestFocus())
            .button();

    private record Fields(TextField name, TextField line, TextField seconds) {}

    private BenchCommandsPage() {}

    static SettingsPage of(Settings settings) {
        BenchCommandsPage page = new BenchCommandsPage();
        page.lines.getStyleClass().add("bench-commands");
        BenchCommand.all(settings).forEach(saved -> page.add(saved.name(), saved.line(), saved.timeoutSeconds()));

        Form form = new Form()
                .wide(
                        Labels.wrapped(
                                "Commands for this machine that drive the bench: a CAN tool, a power relay. Scenarios, scripts and models can run one by its name, with approval, and can never change it."))
                .wide(page.lines)
                .wide(page.adder)
                .wide(
                        Labels.note(
                                "Each runs in the system's shell, in your home folder, with the device's serial in PITWALL_SERIAL. It fails unless it exits with 0 within its seconds."));
        return new SettingsPage(form, () -> {
            List<BenchCommand> commands = page.read();
            return () -> BenchCommand.save(settings, commands);
        });
    }

    private Fields add(String name, String line, int seconds) {
        Fields fields = new Fields(
                field(name, "Name", 9),
                field(line, "Command line", 12),
                field(Integer.toString(seconds), "Seconds", 3));
        fields.line().getStyleClass().add(Labels.MONO);
        HBox row = new HBox(fields.name(), Nodes.growing(fields.line()), fields.seconds(), Labels.muted("s"));
        row.getStyleClass().add("vehicle-group");
        row.getChildren()
                .add(new Action("Remove", Feather.TRASH_2, () -> {
                            entries.remove(fields);
                            lines.getChildren().remove(row);
                            adder.requestFocus();
                        })
                        .iconButton());
        entries.add(fields);
        lines.getChildren().add(row);
        return fields;
    }

    private List<BenchCommand> read() {
        Map<String, BenchCommand> byName = new LinkedHashMap<>();
        for (Fields fields : entries) {
            String name = fields.name().getText().strip();
            String line = fields.line().getText().strip();
            if (name.isEmpty() && line.isEmpty()) {
                continue;
            }
            BenchCommand command = new BenchCommand(
                    name, line, NumberUtils.toInt(fields.seconds().getText().strip()));
            if (byName.put(name.toLowerCase(Locale.ROOT), command) != null) {
                throw PitwallException.invalid("Two bench commands are named \"" + name + "\". Rename one.");
            }
        }
        return List.copyOf(byName.values());
    }

    private static TextField field(String text, String prompt, int columns) {
        TextField field = new TextField(text);
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.setPrefColumnCount(columns);
        return field;
    }
}
