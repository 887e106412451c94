package dev.pitwall.ui.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Topic;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Dialogs;
import dev.pitwall.ui.kit.Labels;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The Settings dialog, made of the pages that features add. */
public final class SettingsDialog {
    private final Dialogs dialogs;
    private final Background background;
    private final Map<String, Supplier<SettingsPage>> pages = new LinkedHashMap<>();
    private final Topic<Boolean> saved = new Topic<>();
    private @Nullable Dialog<ButtonType> open;

    SettingsDialog(Dialogs dialogs, Background background) {
        this.dialogs = dialogs;
        this.background = background;
    }

    /** The page is built afresh each time that it is opened. */
    public void addPage(String title, Supplier<SettingsPage> page) {
        pages.put(title, page);
    }

    /** Runs {@code listener} on the UI thread after each save. */
    public Subscription onSaved(Runnable listener) {
        return saved.subscribe(done -> listener.run());
    }

    public void show(String title) {
        if (open != null) {
            open.close();
        }
        Map<String, SettingsPage> opened = new LinkedHashMap<>();
        ScrollPane shown = new ScrollPane();
        shown.setFitToWidth(true);
        ListView<String> titles = new ListView<>(FXCollections.observableArrayList(pages.keySet()));
        titles.getStyleClass().add(Styles.DENSE);
        titles.setAccessibleText("Pages");
        titles.getSelectionModel().select(title);
        titles.getSelectionModel().selectedItemProperty().subscribe((@Nullable String chosen) -> {
            if (chosen != null) {
                shown.setContent(opened.computeIfAbsent(
                                chosen,
                                first -> requireNonNull(pages.get(first)).get())
                        .content());
            }
        });
        Label problem = Labels.wrapped("", Styles.DANGER);
        // In the order that Tab visits them.
        BorderPane layout = new BorderPane();
        layout.setLeft(titles);
        layout.setCenter(shown);
        layout.setBottom(Labels.unlessEmpty(problem));
        layout.getStyleClass().add("settings");

        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = dialogs.create("Settings", layout, ButtonType.CANCEL, save);

        Dialogs.onPress(
                dialog,
                save,
                () -> save(opened.values(), dialog::close, failure -> problem.setText(failure.getMessage())));
        open = dialog;
        dialog.show();
    }

    private void save(Collection<SettingsPage> opened, Runnable onSaved, Consumer<PitwallException> onFailure) {
        try {
            List<Runnable> writes =
                    opened.stream().map(page -> page.save().get()).toList();
            background.run(
                    scope -> {
                        writes.forEach(Runnable::run);
                        return true;
                    },
                    done -> {
                        onSaved.run();
                        saved.publish(done);
                    },
                    onFailure);
        } catch (PitwallException refused) {
            onFailure.accept(refused);
        }
    }
}
