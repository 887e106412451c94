package dev.pitwall.tools.ledger;

import dev.pitwall.device.identity.Units;
import dev.pitwall.journal.Ledger;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Catalogue;
import dev.pitwall.tools.Request;
import java.util.function.Supplier;

/** Where tools enter what they have changed. */
public final class Changes {
    private final Ledger ledger;
    private final Units units;
    private final Supplier<Catalogue> catalogue;

    public Changes(Ledger ledger, Units units, Supplier<Catalogue> catalogue) {
        this.units = units;
        this.ledger = ledger;
        this.catalogue = catalogue;
    }

    /** For a change whose undo needs files saved first. */
    public Change begin(Call call) {
        return new Change(ledger, units, catalogue.get(), call);
    }

    /** Records a change that {@code inverse} takes back, and gives its id. */
    public long undoable(Call call, String summary, Request<?> inverse) {
        try (Change change = begin(call)) {
            change.undoneBy(inverse);
            return change.record(summary);
        }
    }

    /** Records a change that nothing takes back, and gives its id. */
    public long forGood(Call call, String summary, String why) {
        try (Change change = begin(call)) {
            change.loses(why);
            return change.record(summary);
        }
    }
}
