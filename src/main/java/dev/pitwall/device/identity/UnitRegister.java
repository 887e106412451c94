package dev.pitwall.device.identity;

import dev.pitwall.core.Json;
import dev.pitwall.device.identity.UnitIdentity.Match;
import dev.pitwall.store.Sql;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The table of units, within one read or transaction. */
record UnitRegister(Sql sql) {
    private static final List<String> TABLES_BY_UNIT =
            List.of("measurements", "health_reports", "operations", "incidents");

    Optional<KnownUnit> byId(long id) {
        return all().stream().filter(unit -> unit.id() == id).findFirst();
    }

    /** The unit that matches best. Among equals it is the one last seen at this address, and none if none was. */
    Optional<KnownUnit> find(UnitIdentity sought) {
        List<KnownUnit> matching = all().stream()
                .filter(unit -> sought.match(unit.identity()) != Match.NONE)
                .toList();
        List<KnownUnit> named =
                matching.stream().filter(unit -> !unit.identity().isAnonymous()).toList();
        // A unit that gives a serial is worth more than a record of where it once was.
        List<KnownUnit> candidates = named.isEmpty() ? matching : named;
        Match best = candidates.stream()
                .map(unit -> sought.match(unit.identity()))
                .max(Comparator.naturalOrder())
                .orElse(Match.NONE);
        List<KnownUnit> equals = candidates.stream()
                .filter(unit -> sought.match(unit.identity()) == best)
                .toList();
        return equals.stream()
                .filter(unit -> unit.address().equals(sought.address()))
                .findFirst()
                .or(() -> equals.stream().findFirst().filter(only -> equals.size() == 1 || named.isEmpty()));
    }

    KnownUnit lastAt(String address) {
        return all().stream()
                .filter(unit -> unit.address().equals(address))
                .findFirst()
                .orElseGet(() -> add(UnitIdentity.at(address, null, null)));
    }

    /** Notes that a unit is at its address now. It takes over what was saved for it before it could be told apart. */
    KnownUnit sighted(KnownUnit known, UnitIdentity seen) {
        KnownUnit unit = new KnownUnit(known.id(), seen.over(known.identity()));
        sql.update(
                "UPDATE units SET identity = ?, seen = max(?, (SELECT max(seen) + 1 FROM units)) WHERE id = ?",
                Json.write(unit.identity()),
                Instant.now(),
                unit.id());
        all().stream()
                .filter(other -> other.id() != unit.id() && other.identity().isAnonymous())
                .filter(other -> unit.identity().match(other.identity()) != Match.NONE)
                .forEach(other -> merge(other, unit));
        return unit;
    }

    KnownUnit add(UnitIdentity identity) {
        return new KnownUnit(
                sql.insert("INSERT INTO units (identity, seen) VALUES (?, 0)", Json.write(identity)), identity);
    }

    /** The most recently seen first. */
    private List<KnownUnit> all() {
        return sql.query(
                "SELECT id, identity FROM units ORDER BY seen DESC, id DESC",
                row -> new KnownUnit(row.number("id"), row.json("identity", UnitIdentity.class)));
    }

    private void merge(KnownUnit from, KnownUnit into) {
        for (String table : TABLES_BY_UNIT) {
            sql.update("UPDATE " + table + " SET unit = ? WHERE unit = ?", into.id(), from.id());
        }
        sql.update(
                "UPDATE OR IGNORE settings SET name = replace(name, ?1, ?2) WHERE name GLOB '*' || ?1",
                "/" + from.subject(),
                "/" + into.subject());
        sql.update("DELETE FROM units WHERE id = ?", from.id());
    }
}
