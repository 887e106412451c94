package dev.pitwall.ui.logcat.filter;

import dev.pitwall.logcat.query.Completion;
import dev.pitwall.logcat.query.QueryKey;
import dev.pitwall.logcat.text.LogText;
import dev.pitwall.ui.kit.Labels;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;

/** The list of completions under the caret. It never takes the focus, and Enter takes one only after it was chosen. */
final class Completer {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("selected");

    private final QueryEditor editor;
    private final Function<QueryKey, List<String>> names;
    private final Popup popup = new Popup();
    private final VBox rows = new VBox();
    private List<Completion> offered = List.of();
    private int chosen = -1;

    Completer(QueryEditor editor, Function<QueryKey, List<String>> names) {
        this.editor = editor;
        this.names = names;
        rows.getStyleClass().addAll("log-popup", "log-completions");
        popup.getContent().add(rows);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        popup.setHideOnEscape(false);
        editor.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (!event.isShortcutDown()
                    && event.getCharacter().chars().noneMatch(c -> c == '\r' || c == '\t' || c == 0x1b)) {
                Platform.runLater(() -> offer(false));
            }
        });
        editor.focusedProperty().subscribe(focused -> popup.hide());
    }

    /** Says whether the key was for this list. */
    boolean take(KeyEvent event) {
        KeyCode key = event.getCode();
        if (key == KeyCode.SPACE && event.isControlDown()) {
            offer(true);
            return true;
        }
        if (!popup.isShowing()) {
            return false;
        }
        switch (key) {
            case DOWN -> choose((chosen + 1) % offered.size());
            case UP -> choose((chosen <= 0 ? offered.size() : chosen) - 1);
            case TAB -> accept(offered.get(Math.max(0, chosen)));
            case ESCAPE -> popup.hide();
            default -> {
                boolean accepted = key == KeyCode.ENTER && chosen >= 0;
                popup.hide();
                if (accepted) {
                    accept(offered.get(chosen));
                }
                return accepted;
            }
        }
        return true;
    }

    /** Unless {@code asked}, nothing is offered between words. */
    private void offer(boolean asked) {
        int caret = editor.getCaretPosition();
        boolean inWord = caret > 0 && editor.getText().charAt(caret - 1) != ' ';
        offered = asked || inWord ? Completion.at(editor.getText(), caret, names) : List.of();
        if (offered.isEmpty() || !editor.isFocused()) {
            popup.hide();
            return;
        }
        rows.getChildren().setAll(offered.stream().map(this::row).toList());
        choose(-1);
        Bounds field = editor.localToScreen(editor.getLayoutBounds());
        double x = editor.getCaretBounds().map(Bounds::getMinX).orElse(field.getMinX());
        popup.show(editor, Math.max(field.getMinX(), x - field.getHeight() * 3), field.getMaxY() + 4);
    }

    private Node row(Completion completion) {
        HBox row = new HBox(
                Labels.styled(LogText.printable(completion.label()), Labels.MONO), Labels.muted(completion.meaning()));
        row.setOnMousePressed(event -> accept(completion));
        return row;
    }

    private void choose(int index) {
        chosen = index;
        for (int i = 0; i < rows.getChildren().size(); i++) {
            rows.getChildren().get(i).pseudoClassStateChanged(CHOSEN, i == index);
        }
    }

    private void accept(Completion completion) {
        editor.replaceText(completion.start(), completion.end(), completion.text());
        offer(false);
    }
}
