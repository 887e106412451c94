package dev.pitwall.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Labelled fields in two columns. Each label is its field's accessible name. */
public final class Form extends GridPane {
    public Form() {
        getStyleClass().add("form");
        ColumnConstraints labels = new ColumnConstraints();
        labels.setMinWidth(Region.USE_PREF_SIZE);
        ColumnConstraints fields = new ColumnConstraints();
        fields.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(labels, fields);
    }

    public Form row(String label, Node field) {
        Label name = new Label(label);
        name.setLabelFor(field);
        addRow(getRowCount(), name, field);
        return this;
    }

    /** A muted note under the last field. */
    public Form hint(String text) {
        add(Labels.note(text), 1, getRowCount());
        return this;
    }

    public Form heading(String text) {
        return wide(Labels.styled(text, Styles.TEXT_BOLD, "heading"));
    }

    /** Something across both columns. */
    public Form wide(Node node) {
        add(node, 0, getRowCount(), 2, 1);
        return this;
    }
}
