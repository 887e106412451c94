package dev.pitwall.logcat.store;

import dev.pitwall.logcat.block.BlockCodec;
import dev.pitwall.logcat.block.LogBlock;
import java.util.Optional;
import java.util.TreeMap;

/** Compressed blocks on the heap, for when no disk will take them. At its limit the oldest go. */
public final class MemoryBlockStore implements BlockStore {
    private final long limit;

    /** A key is how many bytes were put before its block. */
    private final TreeMap<Long, byte[]> blocks = new TreeMap<>();

    private long end;

    public MemoryBlockStore(long limit) {
        this.limit = limit;
    }

    @Override
    public synchronized long put(long firstId, LogBlock block) {
        long key = end;
        byte[] bytes = BlockCodec.encode(block);
        blocks.put(key, bytes);
        end += bytes.length;
        blocks.headMap(oldestKey()).clear();
        return key;
    }

    @Override
    public synchronized Optional<LogBlock> get(long key) {
        return Optional.ofNullable(blocks.get(key)).map(BlockCodec::decode);
    }

    @Override
    public synchronized long oldestKey() {
        return end - limit;
    }

    @Override
    public synchronized void close() {
        blocks.clear();
    }
}
