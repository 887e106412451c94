package dev.pitwall.repro;

import dev.pitwall.core.Secrets;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.store.Database;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scripts that the window keeps. Files are exports of them. */
public final class ScriptLibrary {
    private final Database database;

    /** A script under its name; {@code file} is where it was opened from, if anywhere. */
    public record Saved(long id, String name, @Nullable Path file, Script script) {
        public Saved named(String other) {
            return new Saved(id, other, file, script);
        }

        public Saved holding(Script other) {
            return new Saved(id, name, file, other);
        }

        /** Whether the two are one entry of the library, whatever has been edited in between. */
        public boolean isSameAs(@Nullable Saved other) {
            return other != null && other.id == id;
        }
    }

    public ScriptLibrary(Database database) {
        this.database = database;
    }

    /** The most recently added first. */
    public List<Saved> all() {
        return database.query(
                "SELECT * FROM scripts ORDER BY id DESC",
                row -> new Saved(
                        row.number("id"),
                        row.text("name"),
                        row.nullable("file", column -> Path.of(row.text(column))),
                        ScriptFormat.parse(row.text("json"), row.text("name"))));
    }

    /** Saves a script, unless the same is there under the same name. */
    public Saved add(String given, @Nullable Path file, Script script) {
        String name = Secrets.hide(given);
        String json = checked(script);
        String origin = file == null ? null : file.toString();
        long id = database.write(sql -> sql.first(
                        "SELECT id FROM scripts WHERE name = ? AND file IS ? AND json = ?",
                        row -> row.number("id"),
                        name,
                        origin,
                        json)
                .orElseGet(() ->
                        sql.insert("INSERT INTO scripts (name, file, json) VALUES (?, ?, ?)", name, origin, json)));
        return new Saved(id, name, file, script);
    }

    public void replace(Saved saved) {
        database.update(
                "UPDATE scripts SET name = ?, json = ? WHERE id = ?",
                saved.name(),
                checked(saved.script()),
                saved.id());
    }

    public void delete(Saved saved) {
        database.update("DELETE FROM scripts WHERE id = ?", saved.id());
    }

    /** One script that could not be read back would hide all the others. */
    private static String checked(Script script) {
        String json = ScriptFormat.write(script);
        ScriptFormat.parse(json, "The script");
        return json;
    }
}
