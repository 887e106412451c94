package dev.pitwall.vehicle;

import dev.pitwall.device.identity.UnitAtAddress;
import dev.pitwall.journal.ProcessStamp;
import dev.pitwall.store.Database;
import dev.pitwall.store.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The injections into the unit at one address, in the database, where a later Pitwall finds those of one that died. */
record InjectionStore(Database database, UnitAtAddress unit) {
    /** Oldest first. */
    List<Injection> all() {
        // Every call looks for orphans, and the unit need not be asked who it is when there can be none.
        return database.first("SELECT 1 FROM injections LIMIT 1", row -> true).isEmpty()
                ? List.of()
                : database.query(
                        "SELECT * FROM injections WHERE unit = ? ORDER BY id",
                        InjectionStore::read,
                        unit.get().id());
    }

    /** Oldest first. */
    List<Injection> at(Injection.Place place) {
        return all().stream().filter(each -> each.place().equals(place)).toList();
    }

    /** Notes a value that is about to be sent, and gives the note's id. */
    long intend(Injection.Place place, String raw, @Nullable String original, Injector injector) {
        ProcessStamp process = injector.process();
        return database.insert(
                "INSERT OR REPLACE INTO injections (unit, property, area, value, original, owner, pid, process_start)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                unit.get().id(),
                place.property(),
                place.area(),
                raw,
                original,
                injector.id(),
                process == null ? null : process.pid(),
                process == null ? null : process.start());
    }

    void settle(long id, String raw, @Nullable Long eventNanos) {
        database.update("UPDATE injections SET value = ?, event_nanos = ? WHERE id = ?", raw, eventNanos, id);
    }

    void remove(List<Injection> injections) {
        injections.forEach(injection -> database.update("DELETE FROM injections WHERE id = ?", injection.id()));
    }

    void end(Injector injector) {
        database.update("UPDATE injections SET owner_ended = 1 WHERE owner = ?", injector.id());
    }

    void handOver(Injector from, Injector to) {
        ProcessStamp process = to.process();
        database.update(
                "UPDATE OR REPLACE injections SET owner = ?, pid = ?, process_start = ? WHERE unit = ? AND owner = ?",
                to.id(),
                process == null ? null : process.pid(),
                process == null ? null : process.start(),
                unit.get().id(),
                from.id());
    }

    private static Injection read(Row row) {
        Long pid = row.nullable("pid", row::number);
        return new Injection(
                row.number("id"),
                new Injection.Place(row.integer("property"), row.integer("area")),
                row.text("value"),
                row.nullable("original", row::text),
                row.nullable("event_nanos", row::number),
                new Injector(
                        row.text("owner"), pid == null ? null : new ProcessStamp(pid, row.number("process_start"))),
                row.flag("owner_ended"));
    }
}
