package dev.pitwall.logcat.store;

import dev.pitwall.logcat.block.LogBlock;
import java.util.Optional;
import java.util.function.Supplier;

/** A block's place in a log. An entry's id counts from the log's first entry ever, so pruning does not change it. */
public final class BlockSlot {
    private final long number;
    private final long firstId;
    private final int size;
    private final Supplier<Summary> summary;
    private final Supplier<Optional<LogBlock>> block;

    BlockSlot(long number, long firstId, int size, Supplier<Summary> summary, Supplier<Optional<LogBlock>> block) {
        this.number = number;
        this.firstId = firstId;
        this.size = size;
        this.summary = summary;
        this.block = block;
    }

    /** How many slots its log had before it, pruned ones included. */
    public long number() {
        return number;
    }

    public long firstId() {
        return firstId;
    }

    /** The id after its last. */
    public long endId() {
        return firstId + size;
    }

    public int size() {
        return size;
    }

    public Summary summary() {
        return summary.get();
    }

    /** May read the disk. Empty if the block was pruned a moment ago. */
    public Optional<LogBlock> block() {
        return block.get();
    }
}
