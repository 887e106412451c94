package dev.pitwall.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What a pane shows when it is empty, busy or has failed: what is going on, and the next step. */
public final class EmptyState extends VBox {
    private EmptyState(Node graphic, String heading, String explanation, List<Action> actions) {
        Label title = Labels.styled(heading, Styles.TITLE_4);
        Label text = Labels.wrapped(explanation, Styles.TEXT_MUTED);
        text.setTextAlignment(TextAlignment.CENTER);
        // In a low pane the text is cut short, or it would cover the bar above.
        text.setMinHeight(0);
        getChildren().addAll(graphic, title, text);
        if (!actions.isEmpty()) {
            HBox buttons = new HBox(8);
            buttons.setAlignment(Pos.CENTER);
            actions.forEach(action -> buttons.getChildren().add(action.button()));
            buttons.getChildren().get(0).getStyleClass().add(Styles.ACCENT);
            getChildren().add(buttons);
        }
        getStyleClass().add("empty-state");
        setMinSize(0, 0);
    }

    public static EmptyState of(Ikon icon, String heading, String explanation, Action... nextSteps) {
        return new EmptyState(new FontIcon(icon), heading, explanation, List.of(nextSteps));
    }

    public static EmptyState busy(String heading, String explanation, Action... cancel) {
        return new EmptyState(new ProgressIndicator(), heading, explanation, List.of(cancel));
    }

    public static EmptyState failed(String heading, String message, Action... nextSteps) {
        return Nodes.styled(of(Feather.ALERT_TRIANGLE, heading, message, nextSteps), "failed");
    }
}
