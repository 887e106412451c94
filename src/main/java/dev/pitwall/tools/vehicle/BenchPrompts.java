package dev.pitwall.tools.vehicle;

import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.tools.ApprovalRequest;
import dev.pitwall.tools.Approver;

/**
 * Finds the person at the bench: in this process's window, else at its terminal, else in another's window. A session's
 * own approver will not do, since {@code --yes} would say that something had been done when it had not.
 */
public final class BenchPrompts implements Approver {
    private final Approver otherWindow;
    private volatile Approver ownWindow = Approver.NOBODY;
    private volatile Approver terminal = Approver.NOBODY;

    public BenchPrompts(Approver otherWindow) {
        this.otherWindow = otherWindow;
    }

    public Subscription showIn(Approver window) {
        ownWindow = window;
        return () -> ownWindow = Approver.NOBODY;
    }

    public void promptAt(Approver prompt) {
        terminal = prompt;
    }

    @Override
    public Approver.Decision ask(ApprovalRequest request, Scope scope) {
        return ownWindow.orElse(terminal).orElse(otherWindow).ask(request, scope);
    }
}
