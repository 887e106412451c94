package dev.pitwall.logcat.store;

import dev.pitwall.core.Lazy;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.Origin;
import dev.pitwall.logcat.block.BlockBuilder;
import dev.pitwall.logcat.block.LogBlock;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One log, growing at its end. Writers take turns; readers use a {@link Snapshot} and never wait for them. */
public final class LogStore implements AutoCloseable {
    private final BlockStore blockStore;
    private final BlockCache cache;
    private final Vocabulary vocabulary = new Vocabulary();

    private final SealedSlots sealed = new SealedSlots();

    private @Nullable BlockBuilder open;
    private long nextId;
    private long nextNumber;
    private volatile Snapshot snapshot = new Snapshot(List.of(), null);

    public LogStore(BlockStore blockStore, BlockCache cache) {
        this.blockStore = blockStore;
        this.cache = cache;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** They can be read at once, and reach the block store when their block is full or flushed. */
    public synchronized void append(List<LogEntry> entries) {
        for (LogEntry entry : entries) {
            BlockBuilder builder = Objects.requireNonNullElseGet(open, BlockBuilder::new);
            open = builder;
            builder.add(entry);
            if (builder.isFull()) {
                flush();
            }
        }
        publish();
    }

    /** Puts the open block into the block store. */
    public synchronized void flush() {
        BlockBuilder builder = open;
        if (builder != null) {
            open = null;
            append(builder.trimmed());
        }
    }

    public synchronized void append(LogBlock block) {
        adopt(blockStore.put(nextId, block), nextId, block);
    }

    /** Takes on a block that is in the block store already. */
    public synchronized void adopt(long key, long firstId, LogBlock block) {
        if (nextNumber > 0 && firstId > nextId) {
            markMissing(key, firstId);
        }
        BlockCache.Place place = new BlockCache.Place(blockStore, key);
        cache.put(place, block);
        vocabulary.addFrom(block);
        seal(key, firstId, block, () -> cache.get(place));
        sealed.dropBefore(blockStore.oldestKey());
        publish();
    }

    @Override
    public synchronized void close() {
        blockStore.close();
        cache.forget(blockStore);
    }

    /** A capture has no blocks for the time that the database would not take them. */
    private void markMissing(long key, long untilId) {

        String reason = String.format(
                Locale.ROOT, "%,d entries are missing here: the database could not save them.", untilId - nextId);
        LogBlock gap = BlockBuilder.of(List.of(LogEntry.gap(reason, null, Origin.UNKNOWN)));
        seal(key, nextId, gap, () -> Optional.of(gap));
    }

    private void seal(long key, long firstId, LogBlock block, Supplier<Optional<LogBlock>> reader) {
        Summary summary = new Summary(block);
        sealed.add(key, new BlockSlot(nextNumber++, firstId, block.size(), () -> summary, reader));
        nextId = firstId + block.size();
    }

    private void publish() {
        BlockSlot tail = null;
        if (open != null) {
            LogBlock block = open.snapshot();
            vocabulary.addFrom(block);
            tail = new BlockSlot(
                    nextNumber, nextId, block.size(), new Lazy<>(() -> new Summary(block)), () -> Optional.of(block));
        }
        snapshot = new Snapshot(sealed.list(), tail);
    }
}
