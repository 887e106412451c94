package dev.pitwall.ui.history;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.journal.Operation;
import dev.pitwall.ui.kit.EmptyState;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.kit.Tables;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** The ledger, newest first. */
final class ChangesTable extends HistoryTable<Operation> {
    static final int KEPT = 1000;

    ChangesTable() {
        super(
                "Changes",
                "undone",
                operation -> operation.rolledBack() != null,
                operation -> requireNonNullElse(operation.undo().lost(), ""));
        Tables.column(table, "Time", 120, operation -> Formats.when(operation.time()));
        Tables.column(table, "Who", 140, operation -> HistoryWords.who(operation.caller()));
        Tables.column(table, "Device", 140, Operation::device);
        Tables.column(table, "Change", 450, Operation::summary);
        Tables.column(table, "State", 160, HistoryWords::state);
        table.getColumns().forEach(column -> column.setSortable(false));

        table.setPlaceholder(EmptyState.of(
                Feather.ROTATE_CCW,
                "No changes to show",
                "Installs, pushed and removed files, settings and policies appear here, each with its undo."));
    }

    void show(List<Operation> latest) {
        if (!latest.equals(rows)) {
            Operation before = selected().getValue();
            table.getSelectionModel().clearSelection();
            rows.setAll(latest);
            matching.stream()
                    .filter(operation -> before != null && operation.id() == before.id())
                    .forEach(table.getSelectionModel()::select);
        }
    }

    void filter(String search) {
        matching.setPredicate(operation -> HistoryWords.matches(
                search,
                HistoryWords.who(operation.caller()),
                operation.tool(),
                operation.summary(),
                operation.device()));
    }
}
