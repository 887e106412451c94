package dev.pitwall.logcat.store;

import dev.pitwall.logcat.block.LogBlock;
import java.util.Optional;

/** Where a log's compressed blocks are kept. Keys grow, and a block store with a size limit drops its oldest blocks. */
public interface BlockStore extends AutoCloseable {
    /** Keeps a block whose first entry has the id {@code firstId}, and gives its key. */
    long put(long firstId, LogBlock block);

    /** Empty once the block has been dropped. */
    Optional<LogBlock> get(long key);

    /** Every block with a smaller key has been dropped. */
    long oldestKey();

    @Override
    void close();
}
