package dev.pitwall.logcat.store;

import dev.pitwall.logcat.block.LogBlock;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The blocks that were used last, of every open log together, up to a share of the heap. */
public final class BlockCache {
    private static final long MAX_BYTES = 400L << 20;

    private final long budget;
    private final Map<Place, LogBlock> blocks = new LinkedHashMap<>(64, 0.75f, true);
    private long weight;

    record Place(BlockStore blockStore, long key) {}

    public BlockCache() {
        this(Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() * 3 / 8));
    }

    public BlockCache(long budget) {
        this.budget = budget;
    }

    Optional<LogBlock> get(Place place) {
        return cached(place).or(() -> {
            Optional<LogBlock> loaded = place.blockStore().get(place.key());
            loaded.ifPresent(block -> put(place, block));
            return loaded;
        });
    }

    synchronized void put(Place place, LogBlock block) {
        if (blocks.putIfAbsent(place, block) == null) {
            weight += block.weight();
        }
        for (Iterator<LogBlock> eldest = blocks.values().iterator(); weight > budget; eldest.remove()) {
            weight -= eldest.next().weight();
        }
    }

    synchronized void forget(BlockStore blockStore) {
        blocks.keySet().removeIf(place -> place.blockStore().equals(blockStore));
        weight = blocks.values().stream().mapToLong(LogBlock::weight).sum();
    }

    private synchronized Optional<LogBlock> cached(Place place) {
        return Optional.ofNullable(blocks.get(place));
    }
}
