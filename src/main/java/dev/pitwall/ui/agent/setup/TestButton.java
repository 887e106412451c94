package dev.pitwall.ui.agent.setup;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Labels;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A button that tries a page's settings, and shows what came of it. */
final class TestButton extends VBox {
    private final Label result = Labels.wrapped("");
    private Subscription waiting = () -> {};

    /**
     * @param prepare reads the page on the UI thread, and gives the blocking request; either may throw
     * @param onAnswer gives the words to show, if any
     */
    <T> TestButton(
            String title,
            Background background,
            Supplier<Function<Scope, T>> prepare,
            Function<T, String> onAnswer,
            Node... beside) {
        Button button = new Button(title);
        button.setMinWidth(USE_PREF_SIZE);
        // A second press starts afresh: a wrong address can keep the first waiting for minutes.
        button.setOnAction(event -> {
            waiting.close();
            try {
                Function<Scope, T> test = prepare.get();
                show("Waiting for an answer…", Styles.TEXT_MUTED);
                waiting =
                        background.run(test, answer -> show(onAnswer.apply(answer), Styles.SUCCESS), this::showFailure);
            } catch (PitwallException refused) {
                showFailure(refused);
            }
        });
        HBox row = new HBox(8, button);
        row.getChildren().addAll(beside);
        setSpacing(6);
        getChildren().addAll(row, Labels.unlessEmpty(result));
    }

    TestButton(String title, Background background, Supplier<Function<Scope, String>> prepare) {
        this(title, background, prepare, words -> words);
    }

    private void showFailure(PitwallException failure) {
        show(failure.getMessage(), Styles.DANGER);
    }

    private void show(String text, String tone) {
        result.setText(text);
        result.getStyleClass().setAll("label", tone);
    }
}
