package dev.pitwall.logcat.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.query.LogQuery;
import dev.pitwall.logcat.store.BlockSlot;
import dev.pitwall.logcat.store.Snapshot;
import dev.pitwall.logcat.text.OutputFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The entries of a log that match a query, from the id {@code from} up to {@code to}. */
public record Export(Snapshot log, LogQuery query, long from, long to) {
    /** Leaves {@code file} as it was unless all is written, and counts the rows. */
    public long writeTo(Path file, OutputFormat format, Scope scope, Progress progress) {
        AtomicLong written = new AtomicLong();
        HostFiles.write(file, out -> {
            for (BlockSlot slot : log.slots()) {
                scope.check();
                progress.report(slot.firstId() - log.firstId(), log.endId() - log.firstId(), "Exporting");
                for (LogEntry entry : entriesOf(slot, scope)) {
                    out.write((format.format(entry) + "\n").getBytes(UTF_8));
                    written.incrementAndGet();
                }
            }
        });
        return written.get();
    }

    private List<LogEntry> entriesOf(BlockSlot slot, Scope scope) {
        return slot.block().stream()
                .flatMap(block -> query.select(block, scope).stream()
                        .filter(index -> slot.firstId() + index >= from && slot.firstId() + index < to)
                        .mapToObj(block::entry))
                .toList();
    }
}
