package dev.pitwall.agent.interactive;

import dev.pitwall.agent.AgentEvent;
import dev.pitwall.core.Excerpts;
import dev.pitwall.core.Json;
import dev.pitwall.store.Database;
import dev.pitwall.store.Sql;
import java.time.Instant;
import java.util.List;

/** What the agent was asked and what it did, kept across restarts. */
public final class Conversations {
    private static final int CONVERSATIONS_KEPT = 200;
    private static final int TITLE_LENGTH = 80;
    /** Some 300 steps. A bot that is left on has one conversation, which would otherwise grow for ever. */
    static final int FULL_AT_EVENTS = 600;

    private final Database database;

    /** A conversation as a list shows it. */
    public record Summary(long id, String title, Instant updated) {}

    private record Saved(long id, AgentEvent event) {}

    public Conversations(Database database) {
        this.database = database;
    }

    /** Begins one, and lets the oldest go. */
    long create(String firstWords) {
        return database.write(sql -> {
            long id = sql.insert(
                    "INSERT INTO conversations (title, updated) VALUES (?, ?)",
                    Excerpts.line(firstWords, TITLE_LENGTH),
                    Instant.now());
            sql.update(
                    "DELETE FROM conversations WHERE id IN (SELECT id FROM conversations ORDER BY updated DESC LIMIT -1 OFFSET ?)",
                    CONVERSATIONS_KEPT);
            return id;
        });
    }

    /** Does nothing if another process has deleted the conversation. */
    void append(long id, AgentEvent event) {
        String json = Json.write(event.withoutSecrets());
        database.write(sql -> sql.update("UPDATE conversations SET updated = ? WHERE id = ?", Instant.now(), id) > 0
                && sql.update("INSERT INTO conversation_events (conversation, event) VALUES (?, ?)", id, json) > 0);
    }

    /** For one that was begun before its first words could be kept. */
    void retitle(long id, String firstWords) {
        database.write(sql -> retitle(id, firstWords, sql));
    }

    /** Erases the passwords that have become known since it was written. */
    void hideSecrets(long id) {
        List<Saved> stale = database
                .query(
                        "SELECT id, event FROM conversation_events WHERE conversation = ?",
                        row -> new Saved(row.number("id"), row.json("event", AgentEvent.class)),
                        id)
                .stream()
                .filter(saved -> !saved.event().equals(saved.event().withoutSecrets()))
                .toList();
        if (!stale.isEmpty()) {
            database.erase(sql -> {
                stale.forEach(saved -> sql.update(
                        "UPDATE conversation_events SET event = ? WHERE id = ?",
                        Json.write(saved.event().withoutSecrets()),
                        saved.id()));
                sql.first(
                                "SELECT event FROM conversation_events WHERE conversation = ? ORDER BY id LIMIT 1",
                                row -> row.json("event", AgentEvent.class),
                                id)
                        .filter(AgentEvent.Started.class::isInstance)
                        .map(AgentEvent.Started.class::cast)
                        .ifPresent(first -> retitle(id, first.goal(), sql));
            });
        }
    }

    /** False once it is full, or if another process has deleted it. */
    boolean hasRoom(long id) {
        return database.first(
                        "SELECT count(*) BETWEEN 1 AND ? AS has_room FROM conversation_events WHERE conversation = ?",
                        row -> row.flag("has_room"),
                        FULL_AT_EVENTS - 1,
                        id)
                .orElseThrow();
    }

    /** Newest first. */
    public List<Summary> list() {
        return database.query(
                "SELECT * FROM conversations ORDER BY updated DESC, id DESC",
                row -> new Summary(row.number("id"), row.text("title"), row.time("updated")));
    }

    public List<AgentEvent> events(long id) {
        return database.query(
                "SELECT event FROM conversation_events WHERE conversation = ? ORDER BY id",
                row -> row.json("event", AgentEvent.class),
                id);
    }

    void delete(long id) {
        database.update("DELETE FROM conversations WHERE id = ?", id);
    }

    private static int retitle(long id, String firstWords, Sql sql) {
        return sql.update(
                "UPDATE conversations SET title = ? WHERE id = ?", Excerpts.line(firstWords, TITLE_LENGTH), id);
    }
}
