package dev.pitwall.ui.logcat.filter;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.Excerpts;
import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.query.QueryEdits;
import dev.pitwall.logcat.query.QueryKey;
import dev.pitwall.logcat.search.Substring;
import dev.pitwall.logcat.text.LogText;
import dev.pitwall.ui.kit.Cells;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.logcat.model.ConsoleModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button that chooses the query's level, tag or package from a list, and shows what the query has for it. */
public final class ValuePicker extends Button {
    /** From this many choices on, the list has a search field. */
    private static final int MANY = 9;

    private static final int MAX_LABEL_LENGTH = 16;

    private final ConsoleModel model;
    private final QueryKey key;
    private final String everything;

    private record Choice(String label, @Nullable String value) {}

    public ValuePicker(ConsoleModel model, QueryKey key) {
        this.model = model;
        this.key = key;
        everything = "All " + key.label() + "s";
        setId("log-" + key.label() + "-picker");
        setGraphic(new FontIcon(Feather.CHEVRON_DOWN));
        setContentDisplay(ContentDisplay.RIGHT);
        setMnemonicParsing(false);
        setMinWidth(USE_PREF_SIZE);
        setAccessibleText("Filter by " + key.label());
        setOnAction(event -> open());
        model.query().inForce().subscribe(query -> {
            Optional<String> value = QueryEdits.valueOf(query.text(), key);
            setText(value.map(this::shortLabel).orElse(StringUtils.capitalize(key.label())));

            pseudoClassStateChanged(Styles.STATE_ACCENT, value.isPresent());
        });
    }

    private void open() {
        FilteredList<Choice> choices = new FilteredList<>(FXCollections.observableArrayList(choices()));
        ListView<Choice> list = new ListView<>(choices);
        list.getStyleClass().add(Styles.DENSE);
        list.setCellFactory(view -> Cells.text(Choice::label));
        list.getSelectionModel().selectFirst();
        VBox content = new VBox(list);
        content.getStyleClass().addAll("log-popup", "log-picker", key.label());
        if (choices.size() >= MANY) {
            TextField search = Nodes.searchField("Find a " + key.label());
            search.textProperty().subscribe((before, text) -> {
                Substring wanted = new Substring(text.strip());
                choices.setPredicate(choice -> wanted.isIn(choice.label()));
                list.getSelectionModel().selectFirst();
            });
            search.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.DOWN) {
                    list.requestFocus();
                }
            });
            content.getChildren().add(0, search);
        }
        Popup popup = new Popup();
        Runnable choose = () -> {
            Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::apply);
            popup.hide();
        };
        list.setOnMouseClicked(event -> choose.run());
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                (event.getCode() == KeyCode.ENTER ? choose : (Runnable) popup::hide).run();
                event.consume();
            }
        });
        popup.getContent().add(content);
        popup.setAutoHide(true);
        Bounds button = localToScreen(getLayoutBounds());
        popup.show(this, button.getMinX(), button.getMaxY() + 2);
    }

    private List<Choice> choices() {
        List<Choice> choices = new ArrayList<>(List.of(new Choice(everything, null)));
        if (key == QueryKey.PACKAGE) {
            choices.add(new Choice("The app under test", "mine"));
        }
        key.usualValues().stream()
                .skip(1)
                .forEach(level -> choices.add(new Choice(StringUtils.capitalize(level) + " and above", level)));
        model.log()
                .store()
                .vocabulary()
                .of(key)
                .forEach(name -> choices.add(new Choice(LogText.printable(name), name)));
        return choices;
    }

    private void apply(Choice choice) {
        String query = model.query().text().get();
        String value = choice.value();
        model.query().text().set(value == null ? QueryEdits.without(query, key) : QueryEdits.only(query, key, value));
    }

    private String shortLabel(String value) {
        String label = key == QueryKey.LEVEL
                ? Level.named(value)
                        .map(level -> StringUtils.capitalize(level.label()))
                        .orElse(value)
                : key == QueryKey.PACKAGE ? value.substring(value.lastIndexOf('.') + 1) : value;
        return Excerpts.clip(label, MAX_LABEL_LENGTH);
    }
}
