package dev.pitwall.recorder.storage;

import dev.pitwall.core.PitwallException;
import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.LogBuffer;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.Origin;
import dev.pitwall.logcat.archive.Splice;
import dev.pitwall.logcat.block.BlockBuilder;
import dev.pitwall.logcat.block.BlockCodec;
import dev.pitwall.logcat.text.LogText;
import dev.pitwall.logcat.text.OutputFormat;
import dev.pitwall.store.DataMigration;
import dev.pitwall.store.Sql;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Version 9 kept a JSON copy of each pinned log. A copy that the archive cannot replace becomes an expired block. */
public final class LogCopyMigration implements DataMigration {
    /** A capture holds a copy if it reaches past both of its ends, and has lost no block in between. */
    private static final String COPIES_TO_KEEP = """
            WITH saved AS MATERIALIZED (
                SELECT device, ended, max(started, min(first_time)) AS first_time, max(last_time) AS last_time,
                       sum(b.entries) = max(first_entry + b.entries) - min(first_entry) AS whole
                FROM log_captures c JOIN log_blocks b ON capture = c.id GROUP BY c.id)
            SELECT r.*, b.id AS block,
                   (SELECT max(r.last_time, coalesce(max(ended), 0)) FROM saved s
                    WHERE s.device = r.device AND s.last_time < r.last_time) AS ended
            FROM recorder_runs r JOIN recorder_blocks b ON run = r.id
            WHERE track = 'LOG' AND NOT EXISTS (
                SELECT 1 FROM saved s
                WHERE s.device = r.device AND whole AND s.first_time < r.first_time AND s.last_time >= r.last_time)
              AND\s""" + RecordingPruner.PINNED + " ORDER BY first_time";

    private static final Pattern HEADER =
            Pattern.compile("(\\d\\d-\\d\\d) (\\S+) +(\\d+) +(\\d+) . (.{8,}?): ", Pattern.DOTALL);
    /** A copy gives no year, and none is shown. */
    private static final int LEAP_YEAR = 2000;

    /** {@code ended} gives it its place among the device's captures. */
    private record Copy(long block, String device, TimeRange span, Instant ended) {}

    private record Line(Instant time, char level, String app, String text) {}

    @Override
    public int version() {
        return 11;
    }

    @Override
    public void apply(Sql sql) {
        sql.query(
                        COPIES_TO_KEEP,
                        row -> new Copy(
                                row.number("block"), row.text("device"), RecordingStore.span(row), row.time("ended")))
                .forEach(copy -> keep(sql, copy));
        sql.update("DELETE FROM recorder_runs WHERE track = 'LOG'");
    }

    private static void keep(Sql sql, Copy copy) {
        Map<String, LogEntry> archived = archivedAround(sql, copy);
        byte[] json = sql.query("SELECT data FROM recorder_blocks WHERE id = ?", row -> row.bytes("data"), copy.block())
                .get(0);
        List<LogEntry> entries = unlessDamaged(() -> Stream.of(TrackCodec.json(json, Line[].class)))
                .map(line -> entryOf(line, archived.get(line.text())))
                .toList();
        long capture = sql.insert(
                "INSERT INTO log_captures (device, started, ended) VALUES (?1, ?2, ?2)", copy.device(), copy.ended());
        BlockBuilder.inBlocks(entries)
                .forEach(block -> sql.insert(
                        "INSERT INTO log_blocks (capture, first_entry, entries, first_time, last_time, data, expired) VALUES (?, 0, ?, ?, ?, ?, 1)",
                        capture,
                        block.size(),
                        copy.span().from(),
                        copy.span().to(),
                        BlockCodec.encode(block)));
    }

    /** By their text. Where a copy overlaps a capture, only an exact entry is recognised as a repeat. */
    private static Map<String, LogEntry> archivedAround(Sql sql, Copy copy) {
        return sql
                .query(
                        """
                        SELECT data FROM log_captures c JOIN log_blocks ON capture = c.id
                        WHERE device = ? AND last_time >= ? AND first_time <= ? AND c.entries > 0""",
                        row -> row.bytes("data"),
                        copy.device(),
                        copy.span().from().minus(Splice.CLOCK_ERROR),
                        copy.span().to().plus(Splice.CLOCK_ERROR))
                .stream()
                .flatMap(block -> unlessDamaged(() -> BlockCodec.decode(block).entries()))
                .collect(Collectors.toMap(OutputFormat.TEXT::format, entry -> entry, (first, repeat) -> first));
    }

    private static LogEntry entryOf(Line line, @Nullable LogEntry archived) {
        Origin origin = new Origin("", line.app(), 1, null);
        if (archived != null) {
            return new LogEntry(
                    archived.kind(),
                    archived.time(),
                    line.time(),
                    archived.pid(),
                    archived.tid(),
                    archived.level(),
                    archived.tag(),
                    archived.message(),
                    archived.buffer(),
                    origin);
        }
        Matcher header = HEADER.matcher(line.text());
        if (!header.lookingAt()) {
            return LogEntry.gap(line.text().replace(LogText.GAP_PREFIX, ""), line.time(), origin);
        }
        return new LogEntry(
                LogEntry.Kind.ENTRY,
                LocalDateTime.parse(LEAP_YEAR + "-" + header.group(1) + "T" + header.group(2)),
                line.time(),
                Integer.parseInt(header.group(3)),
                Integer.parseInt(header.group(4)),
                Level.ofLetter(line.level()),
                header.group(5),
                line.text().substring(header.end()).replace("\n" + header.group(), "\n"),
                LogBuffer.UNKNOWN,
                origin);
    }

    /** A block that could not be read before must not keep the whole database from opening. The backup has it. */
    private static <T> Stream<T> unlessDamaged(Supplier<Stream<T>> read) {
        try {
            return read.get();
        } catch (PitwallException damaged) {
            return Stream.empty();
        }
    }
}
