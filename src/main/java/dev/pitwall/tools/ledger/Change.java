package dev.pitwall.tools.ledger;

import dev.pitwall.core.Invocation;
import dev.pitwall.device.identity.Units;
import dev.pitwall.journal.Ledger;
import dev.pitwall.journal.Operation;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Catalogue;
import dev.pitwall.tools.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A change in the making. If it is closed without being recorded, what it saved is deleted. */
public final class Change implements AutoCloseable {
    private final Ledger ledger;
    private final Units units;
    private final Catalogue catalogue;
    private final Call call;
    private final Path saved;
    private final List<Invocation> steps = new ArrayList<>();
    private @Nullable String lost;
    private boolean recorded;

    Change(Ledger ledger, Units units, Catalogue catalogue, Call call) {
        this.units = units;
        this.ledger = ledger;
        this.catalogue = catalogue;
        this.call = call;
        this.saved = ledger.newSavedFolder();
    }

    /** Where to save what the change replaces. */
    public Path saved() {
        return saved;
    }

    public void undoneBy(Request<?> step) {
        steps.add(catalogue.invocationOf(step));
    }

    /** Says, as a sentence, what a rollback will not bring back. */
    public void loses(String what) {
        lost = what;
    }

    /** Gives the operation's id. */
    public long record(String summary) {
        long id = ledger.add(
                units.identifyOrAssume(call.device()).id(),
                call.device().key(),
                call.caller(),
                call.tool(),
                summary,
                new Operation.Undo(List.copyOf(steps), lost),
                saved);
        recorded = true;
        return id;
    }

    @Override
    public void close() {
        if (!recorded) {
            FileUtils.deleteQuietly(saved.toFile());
        }
    }
}
