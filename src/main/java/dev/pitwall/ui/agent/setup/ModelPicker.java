package dev.pitwall.ui.agent.setup;

import dev.pitwall.core.Scope;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Cells;
import dev.pitwall.ui.kit.Nodes;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Asks the provider for its models, and writes the chosen one's name into a field. */
final class ModelPicker extends VBox {
    private final ObservableList<String> names = FXCollections.observableArrayList();
    private final ComboBox<String> list = Cells.chooser("The provider's models", names, name -> name);

    /** {@code prepare} reads the page on the UI thread, and gives the blocking request. Either may throw. */
    ModelPicker(TextField field, Background background, Supplier<Function<Scope, List<String>>> prepare) {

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
        Supplier<Function<Scope, List<String>>> afresh = () -> {
            names.clear();
            return prepare.get();
        };
        getChildren()
                .add(new TestButton(
                        "Save and list models",
                        background,
                        afresh,
                        this::offer,
                        Nodes.shownWhen(list, Bindings.isNotEmpty(names))));
    }

    private String offer(List<String> offered) {
        names.setAll(offered);
        return "";
    }
}
