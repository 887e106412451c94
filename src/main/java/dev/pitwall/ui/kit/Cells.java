package dev.pitwall.ui.kit;

import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** List and combo box cells from a function. */
public final class Cells {
    private Cells() {}

    public static <T> ListCell<T> text(Function<T, String> text) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(empty || item == null ? null : text.apply(item));
            }
        };
    }

    public static <T> ListCell<T> graphic(Function<T, Node> graphic) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setGraphic(empty || item == null ? null : graphic.apply(item));
            }
        };
    }

    /** Keeps {@code cell} no wider than its list, so that a long entry is cut short and brings no scroll bar. */
    public static <T> ListCell<T> clipped(ListCell<T> cell) {
        cell.setPrefWidth(0);
        return cell;
    }

    public static <T> ComboBox<T> chooser(String accessibleName, ObservableList<T> items, Function<T, String> text) {
        ComboBox<T> chooser = new ComboBox<>(items);
        chooser.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : text.apply(item);
            }

            @Override
            public @Nullable T fromString(String shown) {
                return items.stream()
                        .filter(item -> text.apply(item).equals(shown))
                        .findFirst()
                        .orElse(null);
            }
        });
        chooser.setAccessibleText(accessibleName);
        return chooser;
    }
}
