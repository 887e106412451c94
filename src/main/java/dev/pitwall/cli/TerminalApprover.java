package dev.pitwall.cli;

import dev.pitwall.core.Risk;
import dev.pitwall.core.Scope;
import dev.pitwall.tools.ApprovalRequest;
import dev.pitwall.tools.Approver;
import java.util.Locale;

/** Asks at the terminal, one question at a time. */
record TerminalApprover(Terminal terminal) implements Approver {
    @Override
    public synchronized Decision ask(ApprovalRequest request, Scope scope) {
        boolean mayLast = request.assessment().risk() == Risk.CONFIRM;
        String choices = mayLast ? "[y]es, [a]lways in this run, [N]o" : "[y]es, [N]o";
        return terminal.ask(request.describe() + "\nAllow? " + choices + ": ", scope)
                .map(answer -> switch (answer.toLowerCase(Locale.ROOT)) {
                    case "y", "yes" -> Decision.ONCE;
                    case "a", "always" -> mayLast ? Decision.FOR_THIS_RUN : Decision.REFUSED;
                    default -> Decision.REFUSED;
                })
                .orElse(Decision.NOBODY_TO_ASK);
    }
}
