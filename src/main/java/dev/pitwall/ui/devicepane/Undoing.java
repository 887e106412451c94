package dev.pitwall.ui.devicepane;

import dev.pitwall.tools.Session;
import dev.pitwall.tools.ledger.LedgerTool;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.kit.Toasts;
import dev.pitwall.ui.shell.Workbench;
import java.util.Comparator;
import java.util.List;

/** The button that rolls changes back. */
public final class Undoing {
    private Undoing() {}

    /** {@code session} is on the device that was changed, which need not be the selected one any more. */
    public static Action action(Workbench workbench, Session session, List<Long> operationIds) {
        return new Action("Undo", () -> rollBack(workbench, session, operationIds));
    }

    /** One at a time and newest first, since a later change may have replaced what an earlier one wrote. */
    public static void rollBack(Workbench workbench, Session session, List<Long> operationIds) {
        List<LedgerTool.OperationLedger> rollbacks = operationIds.stream()
                .sorted(Comparator.reverseOrder())
                .map(LedgerTool.OperationLedger::rollback)
                .toList();
        Toasts toasts = workbench.toasts();
        workbench.callAll(
                "Undoing",
                session,
                rollbacks,
                undone -> toasts.success("Undone: "
                        + (undone.size() == 1
                                ? undone.get(0).operations().get(0).summary()
                                : Formats.count(undone.size(), "change"))),
                toasts::failure);
    }
}
