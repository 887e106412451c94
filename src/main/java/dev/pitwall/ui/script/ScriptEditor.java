package dev.pitwall.ui.script;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.PitwallException;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.ui.kit.Dialogs;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits a script as JSON. It stays open, with the mistake named, until the text is a script that could run. */
final class ScriptEditor {
    private ScriptEditor() {}

    static Optional<Script> edit(Dialogs dialogs, String name, Script script, Consumer<Script> check) {
        TextArea text = Nodes.withId("script-json", new TextArea(ScriptFormat.write(script)));
        text.getStyleClass().add(Labels.MONO);
        text.setAccessibleText("The script as JSON");
        text.setPrefColumnCount(96);
        text.setPrefRowCount(20);
        Label problem = Labels.wrapped("", Styles.DANGER);
        problem.maxWidthProperty().bind(text.widthProperty());
        ButtonType apply = new ButtonType("Apply", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog =
                dialogs.create("Edit " + name, new VBox(8, Nodes.growing(text), problem), apply, ButtonType.CANCEL);
        dialog.setResizable(true);
        AtomicReference<@Nullable Script> edited = new AtomicReference<>();
        dialog.getDialogPane().lookupButton(apply).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                Script parsed = ScriptFormat.parse(text.getText(), "The script");
                check.accept(parsed);
                edited.set(parsed);
            } catch (PitwallException e) {
                problem.setText(e.getMessage());
                event.consume();
            }
        });
        dialog.showAndWait();
        return Optional.ofNullable(edited.get());
    }
}
