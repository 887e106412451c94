package dev.pitwall.ui.history;

import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Tables;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;

/** A page of the History pane: rows that can be filtered, newest first, over a strip that says more of the selected one. */
abstract class HistoryTable<T> extends BorderPane {
    final ObservableList<T> rows = FXCollections.observableArrayList();
    final FilteredList<T> matching = new FilteredList<>(rows);
    final TableView<T> table;

    /** A row that is {@code marked} carries the pseudo-class {@code mark}. */
    HistoryTable(String name, String mark, Predicate<T> marked, Function<T, String> detail) {
        table = Tables.dense(name, matching);
        PseudoClass pseudoClass = PseudoClass.getPseudoClass(mark);
        table.setRowFactory(view -> {
            TableRow<T> row = new TableRow<>();
            row.itemProperty()
                    .subscribe(item -> row.pseudoClassStateChanged(pseudoClass, item != null && marked.test(item)));
            return row;
        });
        Label strip = Labels.bound(
                Labels.styled("", "history-detail"), selected().map(detail).orElse(""));
        strip.setWrapText(true);
        strip.setMaxWidth(Double.MAX_VALUE);
        setCenter(table);
        setBottom(Labels.unlessEmpty(strip));
    }

    final ObservableValue<T> selected() {
        return table.getSelectionModel().selectedItemProperty();
    }
}
