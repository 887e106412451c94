package dev.pitwall.logcat.store;

import static java.util.Objects.requireNonNull;

import dev.pitwall.logcat.Origin;
import dev.pitwall.logcat.block.LogBlock;
import dev.pitwall.logcat.query.QueryKey;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The tags, packages and processes in a log, sorted, for completing a query. */
public final class Vocabulary {
    /** Some apps make a new tag for every object. */
    private static final int MAX_NAMES = 5_000;

    private final Map<QueryKey, Set<String>> names = Map.of(
            QueryKey.TAG,
            ConcurrentHashMap.newKeySet(),
            QueryKey.PACKAGE,
            ConcurrentHashMap.newKeySet(),
            QueryKey.PROCESS,
            ConcurrentHashMap.newKeySet());
    private final AtomicInteger lastBoot = new AtomicInteger(1);

    /** Empty for a key that takes no name. */
    public List<String> of(QueryKey key) {
        return names.getOrDefault(key, Set.of()).stream()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    public boolean hasAny(QueryKey key) {
        return !names.getOrDefault(key, Set.of()).isEmpty();
    }

    public int lastBoot() {
        return lastBoot.get();
    }

    void addFrom(LogBlock block) {
        block.tags().forEach(tag -> add(QueryKey.TAG, tag));
        for (Origin origin : block.origins()) {
            add(QueryKey.PACKAGE, origin.owner());
            add(QueryKey.PROCESS, origin.process());
            lastBoot.accumulateAndGet(origin.boot(), Math::max);
        }
    }

    private void add(QueryKey key, String name) {
        Set<String> known = requireNonNull(names.get(key));
        if (!name.isEmpty() && known.size() < MAX_NAMES) {
            known.add(name);
        }
    }
}
