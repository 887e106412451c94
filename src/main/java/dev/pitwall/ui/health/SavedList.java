package dev.pitwall.ui.health;

import atlantafx.base.theme.Styles;
import dev.pitwall.ui.kit.Cells;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.kit.Labels;
import java.time.Instant;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** The narrow list of saved things at the left of a pane, two lines to each. */
public final class SavedList<T> extends ListView<T> {
    public SavedList(String accessibleName, ObservableList<T> items, Function<T, Node> entry) {
        super(items);
        getStyleClass().add("saved-list");
        setAccessibleText(accessibleName);
        setCellFactory(view -> Cells.clipped(Cells.graphic(entry)));
    }

    public static Node entry(Node title, Instant time, String subject) {
        VBox entry = new VBox(
                title, Labels.styled(Formats.when(time) + "  " + subject, Styles.TEXT_MUTED, Styles.TEXT_SMALL));
        entry.setAlignment(Pos.CENTER_LEFT);
        return entry;
    }
}
