package dev.pitwall.ui.logcat.console;

import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.query.QueryEdits;
import dev.pitwall.logcat.query.QueryKey;
import dev.pitwall.logcat.text.LogText;
import dev.pitwall.logcat.text.OutputFormat;
import dev.pitwall.logcat.view.VisibleRows;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.logcat.model.ConsoleModel;
import dev.pitwall.ui.logcat.rows.LogList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.property.StringProperty;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What a right click on a row offers, and the keys for the same. */
final class RowMenu {
    private static final int MAX_NAME_LENGTH = 40;

    private final ConsoleModel model;
    private final List<EntryAction> entryActions;
    private final Commands commands;
    private final Runnable openDetails;
    private final ContextMenu menu = new ContextMenu();

    RowMenu(ConsoleModel model, List<EntryAction> entryActions, Commands commands, Runnable openDetails) {
        this.model = model;
        this.entryActions = entryActions;
        this.commands = commands;
        this.openDetails = openDetails;
    }

    void install(LogList list) {
        list.setOnContextMenuRequested(event -> show(list, new Point2D(event.getScreenX(), event.getScreenY())));
        // On Linux, JavaFX does not turn the menu key into a request for a menu.
        Runnable showAtSelection = () -> show(list, list.belowSelectionOnScreen());
        Map<String, Runnable> keys = Map.of(
                "Context Menu",
                showAtSelection,
                "Shift+F10",
                showAtSelection,
                "Shortcut+C",
                () -> commands.copy(OutputFormat.TEXT::format),
                "Shortcut+A",
                commands::selectAll,
                "B",
                () -> model.navigator().leadRow().ifPresent(model.marks()::toggle),
                "C",
                () -> model.navigator().leadRow().ifPresent(this::showContext));
        keys.forEach((name, work) -> list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (KeyCombination.valueOf(name).match(event)) {
                work.run();
                event.consume();
            }
        }));
    }

    private void show(LogList list, Point2D onScreen) {
        model.navigator().leadRow().ifPresent(row -> {
            menu.getItems().setAll(itemsFor(row));
            menu.show(list.getScene().getWindow(), onScreen.getX(), onScreen.getY());
        });
    }

    private List<MenuItem> itemsFor(VisibleRows.Row row) {
        List<MenuItem> items = new ArrayList<>();
        entryActions.forEach(action ->
                items.add(item(action.title(), action.icon(), () -> model.passage(row.id(), action.work()))));
        items.add(item("Show the whole entry", Feather.SIDEBAR, openDetails));
        if (!model.query().inForce().get().text().isBlank()) {
            items.add(item("Show the lines around it", Feather.MAXIMIZE_2, () -> showContext(row)));
        }
        items.add(new SeparatorMenuItem());
        LogEntry entry = row.entry();
        addFilters(items, QueryKey.TAG, entry.tag());
        if (entry.process().isEmpty()) {
            addFilters(items, QueryKey.PID, entry.pid() == LogEntry.NO_ID ? "" : String.valueOf(entry.pid()));
        } else {
            addFilters(
                    items,
                    entry.process().equals(entry.packageName()) ? QueryKey.PACKAGE : QueryKey.PROCESS,
                    entry.process());
        }
        items.add(new SeparatorMenuItem());
        items.add(item("Copy", Feather.COPY, () -> commands.copy(OutputFormat.TEXT::format)));
        items.add(item("Copy the message alone", Feather.COPY, () -> commands.copy(LogEntry::message)));
        items.add(item(
                model.marks().on(row).isPresent() ? "Remove the bookmark" : "Bookmark",
                Feather.BOOKMARK,
                () -> model.marks().toggle(row)));
        items.add(item("Bookmark with a note…", Feather.EDIT_2, () -> commands.editNote(row)));
        return items;
    }

    private void showContext(VisibleRows.Row row) {
        model.request(viewport -> viewport.showContext(row.id()));
    }

    private void addFilters(List<MenuItem> items, QueryKey key, String value) {
        if (!value.isEmpty()) {
            StringProperty query = model.query().text();
            String what =
                    key.label() + " " + StringUtils.abbreviateMiddle(LogText.printable(value), "…", MAX_NAME_LENGTH);
            items.add(item("Only " + what, Feather.FILTER, () -> query.set(QueryEdits.only(query.get(), key, value))));
            items.add(item(
                    "Hide " + what, Feather.EYE_OFF, () -> query.set(QueryEdits.excluding(query.get(), key, value))));
        }
    }

    private static MenuItem item(String title, Ikon icon, Runnable work) {
        return new Action(title, icon, work).menuItem();
    }
}
