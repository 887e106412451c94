package dev.pitwall.recorder.storage;

import dev.pitwall.crash.Incident;
import dev.pitwall.store.Database;
import dev.pitwall.store.Row;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The stretches that are frozen around incidents. */
public final class PinnedRanges {
    private final Database database;

    /** {@code sealed} says that the tape has its own copy of the log and the calls. */
    public record Stretch(long incident, String device, TimeRange span, boolean sealed) {}

    public PinnedRanges(Database database) {
        this.database = database;
    }

    public void freeze(Incident incident, TimeRange span) {
        database.update("""
                INSERT OR IGNORE INTO recorder_stretches (incident, device, first_time, last_time)
                SELECT id, device, ?, ? FROM incidents WHERE id = ?""", span.from(), span.to(), incident.id());
    }

    public Optional<Stretch> of(Incident incident) {
        return database.first(
                "SELECT * FROM recorder_stretches WHERE incident = ?", PinnedRanges::stretch, incident.id());
    }

    /** Newest first. */
    public List<Stretch> newest(String device, int limit) {
        return database.query(
                "SELECT * FROM recorder_stretches WHERE device = ? ORDER BY last_time DESC LIMIT ?",
                PinnedRanges::stretch,
                device,
                limit);
    }

    /** Those that are over by {@code time} and not yet sealed, oldest first. */
    public List<Stretch> dueBy(String device, Instant time) {
        return database.query(
                "SELECT * FROM recorder_stretches WHERE device = ? AND last_time <= ? AND NOT sealed ORDER BY last_time",
                PinnedRanges::stretch,
                device,
                time);
    }

    public void seal(Stretch stretch) {
        database.update("UPDATE recorder_stretches SET sealed = 1 WHERE incident = ?", stretch.incident());
    }

    /** Leaves it to be pruned like the rest. */
    public void release(Incident incident) {
        database.update("DELETE FROM recorder_stretches WHERE incident = ?", incident.id());
    }

    private static Stretch stretch(Row row) {
        return new Stretch(row.number("incident"), row.text("device"), RecordingStore.span(row), row.flag("sealed"));
    }
}
