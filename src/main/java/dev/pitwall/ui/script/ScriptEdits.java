package dev.pitwall.ui.script;

import static java.util.Objects.requireNonNull;

import dev.pitwall.repro.ScriptLibrary.Saved;
import dev.pitwall.repro.script.Expectation;
import dev.pitwall.repro.script.Step;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.shell.Workbench;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What can be done to the open script and its selected step. */
record ScriptEdits(
        Workbench workbench,
        LibraryViewModel library,
        StepTable table,
        ObservableValue<Boolean> editable,
        Consumer<Saved> check) {
    private static final Duration ADDED_WAIT = Duration.ofSeconds(1);

    List<Action> ofSteps() {
        return List.of(
                onStep("Move the step up", Feather.ARROW_UP, index -> move(index, index - 1)),
                onStep("Move the step down", Feather.ARROW_DOWN, index -> move(index, index + 1)),
                onStep("Wait a second after the step", Feather.CLOCK, this::addWait),
                onStep("Remove the step", Feather.MINUS_CIRCLE, this::remove),
                new Action("Undo the last edit", Feather.CORNER_UP_LEFT, library::undo)
                        .enabledWhen(Bindings.createBooleanBinding(
                                () -> editable.getValue() && !library.undoable.isEmpty(), editable, library.undoable)));
    }

    Action asJson() {
        return onScript("Edit as JSON…", this::editJson).icon(Feather.EDIT_2);
    }

    List<Action> ofScript() {
        return List.of(
                onScript("Assert a text on the last screen…", this::assertText),
                onScript("Rename…", this::rename),
                onScript("Delete…", this::delete));
    }

    private void editJson(Saved saved) {
        ScriptEditor.edit(
                        workbench.dialogs(),
                        saved.name(),
                        saved.script(),
                        script -> check.accept(saved.holding(script)))
                .ifPresent(edited -> library.edit(saved, old -> edited));
    }

    private void assertText(Saved saved) {
        workbench
                .dialogs()
                .askText("Assert a text", "The test passes if the screen shows", "")
                .map(Expectation::text)
                .ifPresent(expectation -> library.edit(saved, script -> script.asserting(expectation)));
    }

    private void rename(Saved saved) {
        workbench
                .dialogs()
                .askText("Rename the script", "Name", saved.name())
                .ifPresent(name -> library.rename(saved, name));
    }

    private void delete(Saved saved) {
        if (workbench
                .dialogs()
                .confirm(
                        "Delete the script?",
                        saved.name() + " will be deleted. Files that it was saved as are kept.",
                        "Delete")) {
            library.delete(saved);
        }
    }

    private void addWait(int after) {
        library.editSteps(steps -> steps.add(after + 1, Step.pause(ADDED_WAIT)));
        table.select(after + 1);
    }

    private void remove(int index) {
        library.editSteps(steps -> steps.remove(index));
        table.select(Math.min(index, open().script().steps().size() - 1));
    }

    private Action onScript(String title, Consumer<Saved> work) {
        return new Action(title, () -> work.accept(open())).enabledWhen(editable);
    }

    private Action onStep(String title, Ikon icon, IntConsumer work) {
        ObservableValue<Integer> selected = table.selected();
        return new Action(title, icon, () -> work.accept(selected.getValue()))
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> editable.getValue() && selected.getValue() >= 0, editable, selected));
    }

    private void move(int from, int to) {
        if (to >= 0 && to < open().script().steps().size()) {
            library.editSteps(steps -> Collections.swap(steps, from, to));
            table.select(to);
        }
    }

    private Saved open() {
        return requireNonNull(library.open.get());
    }
}
