package dev.pitwall.ui.history;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Risk;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.tools.Catalogue;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.EmptyState;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.kit.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;

/** Every process's calls, newest first. */
final class CallsTable extends BorderPane {
    static final int KEPT = 5000;

    private final ObservableList<Journal.Numbered> calls = FXCollections.observableArrayList();
    private final FilteredList<Journal.Numbered> matching = new FilteredList<>(calls);

    CallsTable(Catalogue catalogue) {
        TableView<Journal.Numbered> table = Tables.dense("Calls", matching);
        Tables.column(table, "Time", 120, call -> Formats.when(call.entry().time()))
                .setMinWidth(80);
        Tables.column(table, "Who", 120, call -> HistoryWords.who(call.entry().caller()));
        Tables.column(
                table, "Device", 140, call -> requireNonNullElse(call.entry().device(), ""));
        Tables.column(table, "Tool", 130, call -> call.entry().tool());
        Tables.column(table, "Arguments", 270, call -> HistoryWords.arguments(call.entry(), catalogue));
        Tables.column(table, "Took", 80, call -> call.entry().duration().toMillis(), ms -> Formats.count(ms) + " ms");
        Tables.column(table, "Outcome", 160, call -> HistoryWords.outcome(call.entry()));
        table.getColumns().forEach(column -> column.setSortable(false));
        table.setRowFactory(
                view -> new MarkedRow<>("failed", call -> call.entry().failure() != null));
        table.setPlaceholder(EmptyState.of(
                Feather.LIST,
                "No calls to show",
                "Calls from this window, the command line, MCP clients and the agent appear here as they happen."));
        ObservableValue<Journal.Numbered> selected = table.getSelectionModel().selectedItemProperty();
        table.setContextMenu(new ContextMenu(new Action(
                        "Copy as a command",
                        () -> Nodes.copy(
                                HistoryWords.commandLine(selected.getValue().entry())))
                .icon(Feather.COPY)
                .enabledWhen(selected.map(call -> true).orElse(false))
                .menuItem()));
        setCenter(table);
        setBottom(new DetailLine(selected.map(call -> HistoryWords.detail(call.entry()))));
    }

    /** {@code oldestFirst} are all newer than those that are shown. */
    void add(List<Journal.Numbered> oldestFirst) {
        List<Journal.Numbered> newestFirst = new ArrayList<>(oldestFirst);
        Collections.reverse(newestFirst);
        calls.addAll(0, newestFirst);
        calls.remove(Math.min(KEPT, calls.size()), calls.size());
    }

    void filter(String search, boolean withReads) {
        matching.setPredicate(call -> {
            JournalEntry entry = call.entry();
            return (withReads || entry.risk() != Risk.READ)
                    && (search.isBlank()
                            || HistoryWords.matches(
                                    search,
                                    HistoryWords.who(entry.caller()),
                                    entry.tool(),
                                    entry.args(),
                                    HistoryWords.outcome(entry),
                                    requireNonNullElse(entry.device(), "")));
        });
    }
}
