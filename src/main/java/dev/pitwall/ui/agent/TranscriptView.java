package dev.pitwall.ui.agent;

import atlantafx.base.theme.Styles;
import dev.pitwall.agent.RunTranscript;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.VBox;

/** The conversation's cards. It follows the newest, unless a person has scrolled up to read. */
final class TranscriptView extends ScrollPane {
    private static final int CARDS_SHOWN = 300;
    private static final double AT_THE_END = 0.98;

    private final AgentViewModel model;
    private final Cards cards;
    private final VBox column = new VBox();
    private IdentityHashMap<RunTranscript.Entry, Node> drawn = new IdentityHashMap<>();
    private boolean following = true;

    TranscriptView(AgentViewModel model, Cards cards) {
        this.model = model;
        this.cards = cards;
        Label live = Labels.bound(Labels.wrapped("", Styles.TEXT_MUTED), model.liveText);
        VBox content = new VBox(
                column, Nodes.shownWhen(live, model.liveText.isNotEmpty().and(model.paused.not())));
        content.getStyleClass().add("transcript");
        setContent(content);
        setFitToWidth(true);
        setFocusTraversable(true);
        setAccessibleText("The conversation");
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // Growth moves the scroll position too, so only a person's own input decides whether to follow.
        Stream.of(ScrollEvent.SCROLL, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_RELEASED)
                .forEach(input -> addEventFilter(
                        input,
                        event -> Platform.runLater(
                                () -> following = getVvalue() >= AT_THE_END || content.getHeight() <= getHeight())));
        content.heightProperty().subscribe(this::follow);
        heightProperty().subscribe(this::follow);
        model.running.subscribe(() -> following |= model.running.get());
        model.entries.addListener((ListChangeListener<RunTranscript.Entry>) change -> draw());
        draw();
    }

    private void follow() {
        if (following) {
            Platform.runLater(() -> setVvalue(getVmax()));
        }
    }

    private void draw() {
        List<RunTranscript.Entry> shown =
                model.entries.subList(Math.max(0, model.entries.size() - CARDS_SHOWN), model.entries.size());
        IdentityHashMap<RunTranscript.Entry, Node> before = drawn;
        drawn = new IdentityHashMap<>();
        shown.forEach(entry -> drawn.put(entry, before.containsKey(entry) ? before.get(entry) : cards.of(entry)));
        column.getChildren().setAll(shown.stream().map(drawn::get).toList());
    }
}
