package dev.pitwall.incident;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Json;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Topic;
import dev.pitwall.crash.Crash;
import dev.pitwall.crash.CrashHistory;
import dev.pitwall.crash.CrashSink;
import dev.pitwall.crash.Occurrences;
import dev.pitwall.crash.text.Kills;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.identity.KnownUnit;
import dev.pitwall.device.identity.UnitAtAddress;
import dev.pitwall.device.identity.Units;
import dev.pitwall.store.Database;
import dev.pitwall.store.Row;
import dev.pitwall.store.Sql;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The saved incidents of every device. A crash is saved once, however often and by whichever process it is read. */
public final class Incidents implements CrashSink {
    /** A crash loop must not fill the disk, or push out the rare crash that somebody is looking for. */
    private static final int KEPT_PER_SIGNATURE = 1_000;

    private static final int MAX_GROUPS = 500;

    /** Other writers wait for a transaction to end. */
    private static final int SAVED_PER_TRANSACTION = 100;

    private static final String IN_SAME_GROUP =
            "(id = ?1 OR (origin, signature) = (SELECT origin, signature FROM incidents WHERE id = ?1))";

    private static final String UNDERCOUNTED = "UPDATE incidents SET undercounted = 1 WHERE id = ?";

    private final Database database;
    private final Units units;
    private final Map<DeviceController, UnitAtAddress> watched = new ConcurrentHashMap<>();
    private final Topic<Incident> added = new Topic<>();

    /**
     * The incidents of one unit that share a signature.
     *
     * @param key the same for as long as the group lasts
     * @param atLeast whether there were, or may have been, more than {@code count}
     */
    public record Group(String key, Incident latest, int count, boolean atLeast, Instant firstSeen) {}

    /** Where a crash happened: on a unit, or in a file, whose name stands for the device. */
    private record Origin(
            String device, @Nullable Long unit, @Nullable String build) {
        Object key() {
            return unit == null ? device : unit;
        }
    }

    private record Saved(Incident incident, boolean isNew) {}

    public Incidents(Database database) {
        this.database = database;
        this.units = new Units(database);
    }

    @Override
    public void add(DeviceController device, @Nullable String deviceBuild, Crash crash) {
        record(device, deviceBuild, crash);
    }

    /** Saves a crash, or adds what this record knows to the incident that it already is. */
    public Incident record(DeviceController device, @Nullable String deviceBuild, Crash crash) {
        // A crash loop must not cost a round trip a crash.
        KnownUnit unit = watched.computeIfAbsent(device, fresh -> new UnitAtAddress(units, fresh))
                .get();
        return save(new Origin(device.key(), unit.id(), deviceBuild), List.of(crash))
                .get(0);
    }

    /** The same, for a crash that is not known to be of any unit, such as one in a file. */
    public Incident record(String source, @Nullable String build, Crash crash) {
        return save(new Origin(source, null, build), List.of(crash)).get(0);
    }

    /** What would be pruned at once is left out, or each reading would add it again. */
    @Override
    public void addAll(DeviceController device, @Nullable String deviceBuild, CrashHistory history) {
        Origin origin = new Origin(device.key(), units.identifyOrAssume(device).id(), deviceBuild);
        for (List<Crash> group : Crash.grouped(history.crashes().stream())) {
            List<Crash> alike = new ArrayList<>(group);
            int surplus = Math.max(0, alike.size() - KEPT_PER_SIGNATURE);
            alike.subList(1, 1 + surplus).clear();
            List<Incident> saved = save(origin, alike);
            if (surplus > 0 || history.gaps().stream().anyMatch(gap -> gap.mayHide(alike.get(0)))) {
                database.update(UNDERCOUNTED, saved.get(saved.size() - 1).id());
            }
        }
    }

    /** Saves a moment at which nothing crashed. */
    public Incident mark(String device, Instant time, String note) {
        long id = database.insert("INSERT INTO incidents (device, time, title) VALUES (?, ?, ?)", device, time, note);
        Incident mark = new Incident(id, device, time, note, null, null);
        added.publish(mark);
        return mark;
    }

    /** Hears the incidents that this process adds, old crashes found on a device included, on the adding thread. */
    public Subscription onAdded(Consumer<Incident> listener) {
        return added.subscribe(listener);
    }

    public Optional<Incident> find(long id) {
        return database.first("SELECT * FROM incidents WHERE id = ?", Incidents::incident, id);
    }

    /** Leaves out marks, dismissed crashes and the routine kills of cached processes. */
    public Optional<Incident> latestCrash(DeviceController device) {
        return database.first(
                """
                SELECT * FROM incidents
                WHERE origin = ? AND crash IS NOT NULL AND crash ->> 'message' IS NOT ? AND NOT dismissed
                ORDER BY time DESC, id DESC LIMIT 1""", Incidents::incident, units.identifyOrAssume(device).id(), Kills.WHILE_CACHED);
    }

    /** The unit's crashes, at whatever address it had them, oldest first. */
    public List<Incident> crashesSince(DeviceController device, Instant from) {
        return database.query(
                "SELECT * FROM incidents WHERE origin = ? AND time >= ? AND NOT dismissed ORDER BY time",
                Incidents::incident,
                units.identifyOrAssume(device).id(),
                from);
    }

    /** What happened at an address, oldest first. */
    public List<Incident> between(String device, Instant from, Instant to) {
        return database.query(
                "SELECT * FROM incidents WHERE device = ? AND time BETWEEN ? AND ? AND NOT dismissed ORDER BY time",
                Incidents::incident,
                device,
                from,
                to);
    }

    /** Of every device, the most recently seen first. */
    public List<Group> groups() {
        // With one max() and no other min() or max(), SQLite takes the bare columns from the row that has it.
        return database.query(
                """
                SELECT incidents.*, incidents.origin || '/' || grouped AS key, count, at_least, first_seen FROM incidents
                JOIN (SELECT id, max(time) FROM incidents WHERE NOT dismissed GROUP BY origin, coalesce(signature, id)) USING (id)
                JOIN (SELECT origin, coalesce(signature, id) AS grouped, count(*) AS count,
                             max(undercounted) AS at_least, min(time) AS first_seen
                      FROM incidents WHERE NOT dismissed GROUP BY 1, 2) AS totals
                  ON totals.origin = incidents.origin AND grouped = coalesce(signature, id)
                ORDER BY time DESC LIMIT ?""",
                row -> new Group(
                        row.text("key"),
                        incident(row),
                        row.integer("count"),
                        row.flag("at_least"),
                        row.time("first_seen")),
                MAX_GROUPS);
    }

    /** The incidents in the same group as this one, newest first. */
    public List<Incident> like(Incident incident, int limit) {
        return database.query(
                "SELECT * FROM incidents WHERE " + IN_SAME_GROUP + " AND NOT dismissed ORDER BY time DESC LIMIT ?2",
                Incidents::incident,
                incident.id(),
                limit);
    }

    /** Hides a group until it happens again. The rows stay, or the device's own records would bring them back. */
    public void dismissLike(Incident incident) {
        database.update("UPDATE incidents SET dismissed = 1 WHERE " + IN_SAME_GROUP, incident.id());
    }

    private List<Incident> save(Origin origin, List<Crash> crashes) {
        List<Incident> incidents = new ArrayList<>();
        for (int from = 0; from < crashes.size(); from += SAVED_PER_TRANSACTION) {
            List<Crash> some = crashes.subList(from, Math.min(crashes.size(), from + SAVED_PER_TRANSACTION));
            for (Saved saved : database.write(
                    sql -> some.stream().map(crash -> save(sql, origin, crash)).toList())) {
                incidents.add(saved.incident());
                if (saved.isNew()) {
                    added.publish(saved.incident());
                }
            }
        }
        return incidents;
    }

    private static Saved save(Sql sql, Origin origin, Crash crash) {
        return alreadySaved(sql, origin, crash)
                .map(known -> new Saved(enrich(sql, known, crash), false))
                .orElseGet(() -> new Saved(insert(sql, origin, crash), true));
    }

    private static Optional<Incident> alreadySaved(Sql sql, Origin origin, Crash crash) {
        long at = deviceMillis(crash);
        long window = Occurrences.UNTIL_EXIT.toMillis();
        return sql.query("""
                        SELECT * FROM incidents
                        WHERE origin = ?1 AND device_time BETWEEN ?2 - ?3 AND ?2 + ?3 AND (pid = ?4 OR pid IS NULL OR ?4 IS NULL)
                        ORDER BY abs(device_time - ?2)""", Incidents::incident, origin.key(), at, window, crash.pid()).stream()
                .filter(known -> Occurrences.same(requireNonNull(known.crash()), crash))
                .findFirst();
    }

    private static Incident enrich(Sql sql, Incident known, Crash crash) {
        Crash merged = Occurrences.merge(requireNonNull(known.crash()), crash);
        if (!merged.equals(known.crash())) {
            sql.update(
                    "UPDATE incidents SET title = ?, signature = ?, device_time = ?, crash = ? WHERE id = ?",
                    merged.headline(),
                    merged.signature(),
                    deviceMillis(merged),
                    Json.write(merged),
                    known.id());
        }
        return new Incident(known.id(), known.device(), known.time(), merged.headline(), known.build(), merged);
    }

    private static Incident insert(Sql sql, Origin origin, Crash crash) {
        Instant time = requireNonNullElse(crash.hostTime(), Instant.now());
        String build = crash.build() == null ? origin.build() : crash.build();
        long id = sql.insert(
                "INSERT INTO incidents (unit, device, time, title, build, signature, pid, device_time, crash) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                origin.unit(),
                origin.device(),
                time,
                crash.headline(),
                build,
                crash.signature(),
                crash.pid(),
                deviceMillis(crash),
                Json.write(crash));
        // The first stays, so that "first seen" stays true.
        List<Boolean> prunedWereCounted =
                sql.query("""
                DELETE FROM incidents WHERE id IN (
                    SELECT id FROM incidents WHERE origin = ?1 AND signature = ?2
                      AND time > (SELECT min(time) FROM incidents WHERE origin = ?1 AND signature = ?2)
                    ORDER BY time DESC LIMIT -1 OFFSET ?3)
                RETURNING NOT dismissed AS counted""", row -> row.flag("counted"), origin.key(), crash.signature(), KEPT_PER_SIGNATURE - 1);
        if (prunedWereCounted.contains(true)) {
            sql.update(UNDERCOUNTED, id);
        }
        return new Incident(id, origin.device(), time, crash.headline(), build, crash);
    }

    private static long deviceMillis(Crash crash) {
        return crash.time() == null ? 0 : crash.time().toInstant(ZoneOffset.UTC).toEpochMilli();
    }

    private static Incident incident(Row row) {
        return new Incident(
                row.number("id"),
                row.text("device"),
                row.time("time"),
                row.text("title"),
                row.nullable("build", row::text),
                row.nullable("crash", column -> row.json(column, Crash.class)));
    }
}
