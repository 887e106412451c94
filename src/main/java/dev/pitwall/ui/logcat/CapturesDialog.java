package dev.pitwall.ui.logcat;

import dev.pitwall.core.Sizes;
import dev.pitwall.logcat.archive.SavedCapture;
import dev.pitwall.logcat.session.OpenLogs;
import dev.pitwall.ui.kit.Dialogs;
import dev.pitwall.ui.kit.EmptyState;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.kit.Tables;
import dev.pitwall.ui.shell.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The earlier captures, to reopen or delete. */
final class CapturesDialog {
    private CapturesDialog() {}

    static void show(Workbench workbench, OpenLogs logs, Consumer<SavedCapture> open) {
        workbench
                .background()
                .run(
                        scope -> logs.earlierCaptures(),
                        captures -> choose(workbench, logs, captures).ifPresent(open));
    }

    private static Optional<SavedCapture> choose(Workbench workbench, OpenLogs logs, List<SavedCapture> captures) {
        TableView<SavedCapture> table = Tables.dense("Earlier captures", FXCollections.observableArrayList(captures));
        table.setId("log-captures");
        Tables.column(table, "Device", 190, SavedCapture::device);
        Tables.column(table, "From", 140, SavedCapture::started, Formats::when);
        Tables.column(table, "To", 140, SavedCapture::ended, Formats::when);
        Tables.column(table, "Lines", 100, SavedCapture::entries, Formats::count);
        Tables.column(table, "Size", 80, SavedCapture::bytes, Sizes::format);
        table.setPlaceholder(EmptyState.of(
                Feather.ARCHIVE,
                "No earlier captures",
                "A device's log is kept while the window is open, and is listed here afterwards."));
        table.getSelectionModel().selectFirst();

        ButtonType open = new ButtonType("Open", ButtonBar.ButtonData.OK_DONE);
        ButtonType delete = new ButtonType("Delete", ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog =
                workbench.dialogs().create("Earlier captures", new StackPane(table), delete, ButtonType.CANCEL, open);
        ReadOnlyObjectProperty<SavedCapture> chosen = table.getSelectionModel().selectedItemProperty();
        Stream.of(open, delete)
                .forEach(type -> dialog.getDialogPane()
                        .lookupButton(type)
                        .disableProperty()
                        .bind(chosen.isNull()));
        Dialogs.onPress(dialog, delete, () -> {
            SavedCapture capture = chosen.get();
            if (workbench
                    .dialogs()
                    .confirm(
                            "Delete this capture?",
                            "Its " + Formats.count(capture.entries(), "line")
                                    + " and its bookmarks cannot be brought back.",
                            "Delete")) {
                table.getItems().remove(capture);
                workbench.background().run(scope -> logs.delete(capture));
            }
        });
        table.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && chosen.get() != null) {
                dialog.setResult(open);
            }
        });
        return dialog.showAndWait().filter(open::equals).map(pressed -> chosen.get());
    }
}
