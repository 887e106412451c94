package dev.pitwall.ui.logcat.console;

import atlantafx.base.controls.Spacer;
import dev.pitwall.logcat.view.VisibleRows;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.logcat.model.ConsoleModel;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Finds text among the lines that the filter lets through, without hiding the others. */
final class FindBar extends HBox {
    private final TextField field = Nodes.searchField("Find in these lines");
    private final BooleanProperty open = new SimpleBooleanProperty();

    FindBar(ConsoleModel model, Runnable leave) {
        field.setId("log-find");
        field.textProperty().bindBidirectional(model.findText());
        Runnable close = () -> {
            field.clear();
            open.set(false);
            leave.run();
        };
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close.run();
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER && field.isFocused()) {
                model.navigator().findNext(!event.isShiftDown());
                event.consume();
            }
        });
        Label tally = Labels.muted("");
        model.page().subscribe(page -> tally.setText(field.getText().isEmpty() ? "" : tally(page)));
        getStyleClass().addAll("pane-bar", "log-find");
        getChildren()
                .addAll(
                        field,
                        new Action(
                                        "Previous (Shift+Enter)",
                                        Feather.CHEVRON_UP,
                                        () -> model.navigator().findNext(false))
                                .iconButton(),
                        new Action(
                                        "Next (Enter)",
                                        Feather.CHEVRON_DOWN,
                                        () -> model.navigator().findNext(true))
                                .iconButton(),
                        tally,
                        new Spacer(),
                        new Action("Close (Esc)", Feather.X, close).iconButton());
        setMinHeight(USE_PREF_SIZE);
        Nodes.shownWhen(this, open);
    }

    void open() {
        open.set(true);
        field.requestFocus();
        field.selectAll();
    }

    private static String tally(VisibleRows page) {
        VisibleRows.Counts counts = page.counts();
        if (counts.found() == 0) {
            return page.scanned() < 1 ? "Searching…" : "Not found";
        }
        return (counts.foundNumber() == 0 ? "" : Formats.count(counts.foundNumber()) + " of ")
                + Formats.count(counts.found(), "line");
    }
}
