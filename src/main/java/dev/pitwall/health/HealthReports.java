package dev.pitwall.health;

import dev.pitwall.core.Json;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.identity.KnownUnit;
import dev.pitwall.health.checks.Check;
import dev.pitwall.store.Database;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The saved device reports and patrols. */
public final class HealthReports {
    /** Of each kind, for each unit: years of nightly patrols, or a week of one every ten minutes. */
    private static final int KEPT = 1_000;

    private static final int MAX_LISTED = 500;
    private static final String PATROL = "patrol";
    private static final String DEVICE = "device";

    private final Database database;

    /** A report in a list. Only a patrol has a verdict. */
    public record Listed(
            long id, Instant time, String device, @Nullable String app, Check.@Nullable Status verdict) {}

    public HealthReports(Database database) {
        this.database = database;
    }

    public long save(HealthReport report, KnownUnit unit) {
        PatrolReport patrol = report instanceof PatrolReport found ? found : null;
        String kind = patrol == null ? DEVICE : PATROL;
        return database.write(sql -> {
            sql.update(
                    "DELETE FROM health_reports WHERE id IN (SELECT id FROM health_reports WHERE unit = ? AND kind = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                    unit.id(),
                    kind,
                    KEPT - 1);
            return sql.insert(
                    "INSERT INTO health_reports (kind, unit, device, package, time, verdict, report) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    kind,
                    unit.id(),
                    report.device(),
                    patrol == null ? null : nameOf(patrol.app()),
                    report.time(),
                    patrol == null ? null : patrol.verdict(),
                    Json.write(report));
        });
    }

    /** Newest first. */
    public List<Listed> list() {
        return database.query(
                "SELECT id, time, device, package, verdict FROM health_reports ORDER BY id DESC LIMIT ?",
                row -> new Listed(
                        row.number("id"),
                        row.time("time"),
                        row.text("device"),
                        row.nullable("package", row::text),
                        row.nullable("verdict", column -> row.constant(column, Check.Status.class))),
                MAX_LISTED);
    }

    public Optional<HealthReport> find(long id) {
        return database.first(
                "SELECT kind, report FROM health_reports WHERE id = ?",
                row -> row.text("kind").equals(PATROL)
                        ? row.json("report", PatrolReport.class)
                        : row.json("report", DeviceReport.class),
                id);
    }

    public Optional<PatrolReport> lastPatrol(KnownUnit unit, @Nullable PackageName app) {
        return database.first(
                "SELECT report FROM health_reports WHERE kind = ? AND unit = ? AND package IS ? ORDER BY id DESC LIMIT 1",
                row -> row.json("report", PatrolReport.class),
                PATROL,
                unit.id(),
                nameOf(app));
    }

    public void delete(long id) {
        database.update("DELETE FROM health_reports WHERE id = ?", id);
    }

    private static @Nullable String nameOf(@Nullable PackageName app) {
        return app == null ? null : app.value();
    }
}
