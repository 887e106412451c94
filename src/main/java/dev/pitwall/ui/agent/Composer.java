package dev.pitwall.ui.agent;

import atlantafx.base.theme.Styles;
import dev.pitwall.ui.agent.AgentViewModel.Setup;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Focus;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The foot of the panel: the run's controls, the notice of what is sent, and the box to type in. */
final class Composer extends VBox {
    private final AgentControls controls;
    private final TextArea input = new TextArea();

    Composer(AgentControls controls, AgentViewModel model) {
        this.controls = controls;
        getStyleClass().add("composer");
        var noModel = Bindings.createBooleanBinding(() -> !(model.setup.get() instanceof Setup.Ready), model.setup);
        Action send = new Action("Send (Enter)", Feather.SEND, this::send)
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> !noModel.get() && !input.getText().isBlank(), noModel, input.textProperty()));
        input.setId("agent-input");
        input.setAccessibleText("A goal or a question for the agent");
        input.setWrapText(true);
        input.setPrefRowCount(2);
        input.disableProperty().bind(noModel);
        input.promptTextProperty()
                .bind(Bindings.when(model.running)
                        .then("Correct the agent…")
                        .otherwise("Give a goal, or ask a question…"));
        input.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                if (event.isShiftDown()) {
                    input.replaceSelection("\n");
                } else {
                    send.run();
                }
            }
        });
        HBox row = new HBox(Nodes.growing(input), Nodes.withId("agent-send", send.iconButton()));
        row.getStyleClass().add("input-row");
        getChildren().addAll(runBar(model), notice(model), row);
    }

    /** Says whether it could: with no model, there is nothing to type into. */
    boolean focus() {
        return Focus.enter(input);
    }

    private void send() {
        String text = input.getText().strip();
        input.clear();
        controls.send(text, () -> input.insertText(0, text));
    }

    private Node runBar(AgentViewModel model) {
        Label doing = Labels.bound(
                new Label(),
                Bindings.when(model.paused).then("Paused: the device is yours").otherwise(model.activity));
        Label tokens = Labels.bound(Labels.styled("", Styles.TEXT_MUTED, Styles.TEXT_SMALL), model.tokens);
        VBox state = new VBox(doing, Labels.unlessEmpty(tokens));
        state.setAlignment(Pos.CENTER_LEFT);
        state.setMinWidth(0);
        ButtonBase stop = Nodes.withId("agent-stop", controls.stopRun.iconButton());
        stop.getStyleClass().add(Styles.DANGER);
        ButtonBase pause = controls.pause.iconButton();
        ButtonBase resume = controls.resume.iconButton();
        HBox bar = new HBox(
                Nodes.growing(state),
                Nodes.shownWhen(pause, model.paused.not()),
                Nodes.shownWhen(resume, model.paused),
                controls.step.iconButton(),
                stop);
        bar.getStyleClass().add("run-bar");
        // The button that was pressed goes away, and must not take the keyboard's focus with it.
        model.paused.subscribe((was, paused) -> Focus.handOver(bar, paused ? resume : pause));
        model.running.subscribe((was, running) -> Focus.handOver(bar, input));
        return Nodes.shownWhen(bar, model.running);
    }

    /** It stands beside the box until the first request, so that it is read before anything is sent. */
    private static Node notice(AgentViewModel model) {
        Label notice = Labels.wrapped("", Styles.TEXT_SMALL, "privacy-notice");
        notice.textProperty()
                .bind(model.setup.map(setup -> setup instanceof Setup.Ready ready && ready.noticeDue()
                        ? ready.config().privacyNotice()
                        : ""));
        return Nodes.shownWhen(notice, notice.textProperty().isNotEmpty().and(model.running.not()));
    }
}
