package dev.pitwall.logcat.view;

import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.store.Snapshot;
import java.util.List;

/** A view's rows at one moment: those that pass its filter, between what was cleared and what is held back. */
final class Rows {
    private final Snapshot log;
    private final Matches.Range open;
    private final IdSet matching;
    private final IdSet shown;
    private final IdSet rows;
    private final long firstRank;
    private final long size;

    Rows(Snapshot log, Matches matches, Matches.Range open) {
        this.log = log;
        this.open = open;
        matching = matches.matching(log);
        shown = matches.shown(log);
        rows = matches.rows(log);
        firstRank = rows.rankOf(open.from());
        size = count(rows);
    }

    long size() {
        return size;
    }

    long matchingCount() {
        return count(matching);
    }

    long count(IdSet ids) {
        return Math.max(0, ids.rankOf(open.to()) - ids.rankOf(open.from()));
    }

    /** How many rows come before this id. */
    long rankOf(long id) {
        return Math.max(0, Math.min(size, rows.rankOf(id) - firstRank));
    }

    /** The id of the row with this rank, or of the nearest row. There must be one. */
    long idAt(long rank) {
        return rows.idAt(firstRank + Math.max(0, Math.min(size - 1, rank)));
    }

    boolean shows(long id) {
        return shown.contains(id);
    }

    /** The row of an entry that is shown: its own, or the one that it is folded into. */
    long rowOf(long id) {
        return idAt(rankOf(id + 1) - 1);
    }

    List<VisibleRows.Row> slice(long rank, int count) {
        return rows.idsFrom(firstRank + rank)
                .limit(Math.min(count, size - rank))
                .boxed()
                .flatMap(
                        id -> log
                                .entry(id)
                                .map(entry -> new VisibleRows.Row(id, entry, foldedInto(id), matching.contains(id)))
                                .stream())
                .toList();
    }

    /** The entries of the rows from one id to another, folded frames included. */
    List<LogEntry> entries(long firstRow, long lastRow, int most) {
        long last = lastRow + foldedInto(lastRow);
        return shown.idsFrom(shown.rankOf(firstRow))
                .takeWhile(id -> id <= last)
                .limit(most)
                .boxed()
                .flatMap(id -> log.entry(id).stream())
                .toList();
    }

    private int foldedInto(long id) {
        int frames = 0;
        while (shown.contains(id + frames + 1) && !rows.contains(id + frames + 1)) {
            frames++;
        }
        return frames;
    }
}
