package dev.pitwall.logcat.archive;

import dev.pitwall.logcat.query.QueryEdits;
import dev.pitwall.logcat.query.QueryKey;
import dev.pitwall.store.Database;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queries that were used last, and for ever those that have a {@code name:}. */
public final class QueryHistory {
    private static final int UNNAMED_KEPT = 20;

    private final Database database;

    /** A query, and its name if it has one. */
    public record Used(String query, @Nullable String name) {}

    public QueryHistory(Database database) {
        this.database = database;
    }

    /** Named ones by name, then the others, latest first. */
    public List<Used> all() {
        return database.query(
                "SELECT * FROM log_queries ORDER BY name IS NULL, name COLLATE NOCASE, used DESC",
                row -> new Used(row.text("query"), row.nullable("name", row::text)));
    }

    /** It takes the place of an older query with the same name. */
    public void remember(String query) {
        database.write(sql -> {
            sql.update(
                    "INSERT OR REPLACE INTO log_queries (query, name, used) SELECT ?, ?, coalesce(max(used), 0) + 1 FROM log_queries",
                    query.strip(),
                    QueryEdits.valueOf(query, QueryKey.NAME).orElse(null));
            return sql.update(
                    "DELETE FROM log_queries WHERE query IN (SELECT query FROM log_queries WHERE name IS NULL ORDER BY used DESC LIMIT -1 OFFSET ?)",
                    UNNAMED_KEPT);
        });
    }

    public void forget(String query) {
        database.update("DELETE FROM log_queries WHERE query = ?", query);
    }
}
