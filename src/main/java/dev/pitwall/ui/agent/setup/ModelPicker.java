package dev.pitwall.ui.agent.setup;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Cells;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Asks the provider for its models, and writes the chosen one's name into a field. */
final class ModelPicker extends VBox {
    private final ObservableList<String> names = FXCollections.observableArrayList();
    private final ComboBox<String> list = Cells.chooser("The provider's models", names, name -> name);
    private final Label status = Labels.wrapped("");
    private Subscription waiting = () -> {};

    /** {@code prepare} reads the page on the UI thread, and gives the blocking request. Either may throw. */
    ModelPicker(TextField field, Background background, Supplier<Function<Scope, List<String>>> prepare) {
        Button ask = new Button("Save and list models");
        ask.setMinWidth(USE_PREF_SIZE);
        ask.setOnAction(event -> {
            waiting.close();
            names.clear();
            try {
                Function<Scope, List<String>> request = prepare.get();
                show("Waiting for an answer…", Styles.TEXT_MUTED);
                waiting = background.run(request, this::offer, this::showFailure);
            } catch (PitwallException refused) {
                showFailure(refused);
            }
        });
        list.setId("model-list");
        list.setPromptText("Choose a model");
        list.setPrefWidth(0);
        list.setMaxWidth(Double.MAX_VALUE);
        list.valueProperty().subscribe(name -> {
            if (name != null) {
                field.setText(name);
            }
        });
        HBox.setHgrow(list, Priority.ALWAYS);
        setDisable(field.isDisable());
        setSpacing(6);
        getChildren()
                .addAll(
                        new HBox(8, ask, Nodes.shownWhen(list, Bindings.isNotEmpty(names))),
                        Nodes.shownWhen(status, status.textProperty().isNotEmpty()));
    }

    private void offer(List<String> offered) {
        status.setText("");
        names.setAll(offered);
    }

    private void showFailure(PitwallException failure) {
        show(failure.getMessage(), Styles.DANGER);
    }

    private void show(String text, String tone) {
        status.setText(text);
        status.getStyleClass().setAll("label", tone);
    }
}
