package dev.pitwall.logcat.store;

import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.block.LogBlock;
import dev.pitwall.logcat.block.Times;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.AbstractList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A log as it was at one moment. Any thread may read it while more is added. */
public final class Snapshot {
    private final List<BlockSlot> slots;

    /** Lets the open block change many times a second without a copy of the list of the others. */
    private static final class WithTail extends AbstractList<BlockSlot> implements RandomAccess {
        private final List<BlockSlot> sealed;
        private final BlockSlot tail;

        WithTail(List<BlockSlot> sealed, BlockSlot tail) {
            this.sealed = sealed;
            this.tail = tail;
        }

        @Override
        public BlockSlot get(int index) {
            return index == sealed.size() ? tail : sealed.get(index);
        }

        @Override
        public int size() {
            return sealed.size() + 1;
        }
    }

    Snapshot(List<BlockSlot> sealed, @Nullable BlockSlot tail) {
        slots = tail == null ? sealed : new WithTail(sealed, tail);
    }

    public List<BlockSlot> slots() {
        return slots;
    }

    public long firstId() {
        return slots.isEmpty() ? 0 : slots.get(0).firstId();
    }

    /** The id that the next entry will get. */
    public long endId() {
        return slots.isEmpty() ? 0 : slots.get(slots.size() - 1).endId();
    }

    /** The index of the first slot that ends after {@code id}; the number of slots if none does. */
    public int slotIndexOf(long id) {
        int low = 0;
        int high = slots.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (slots.get(middle).endId() > id) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    public Optional<LogEntry> entry(long id) {
        int index = slotIndexOf(id);
        if (index == slots.size() || slots.get(index).firstId() > id) {
            return Optional.empty();
        }
        BlockSlot slot = slots.get(index);
        return slot.block().map(block -> block.entry((int) (id - slot.firstId())));
    }

    /** The first entry at or after a time on the host's clock, or {@link #endId} if there is none. */
    public long idAt(Instant hostTime) {
        return firstAtOrAfter(hostTime.toEpochMilli(), slots.stream(), Summary::hostTimes, LogBlock::hostMillis);
    }

    /** The same on the device's clock. That can jump, so blocks that span the time are tried before later ones. */
    public long idAt(LocalDateTime deviceTime) {
        long wanted = Times.nanos(deviceTime);
        Stream<BlockSlot> nearestFirst = slots.stream()
                .sorted(Comparator.comparingLong(
                        slot -> Math.max(wanted, slot.summary().deviceTimes().getMin())));
        return firstAtOrAfter(wanted, nearestFirst, Summary::deviceTimes, LogBlock::time);
    }

    private long firstAtOrAfter(
            long wanted,
            Stream<BlockSlot> candidates,
            Function<Summary, LongSummaryStatistics> range,
            ToLongBiFunction<LogBlock, Integer> time) {
        return candidates
                .filter(slot -> range.apply(slot.summary()).getMax() >= wanted)
                .flatMap(slot -> slot
                        .block()
                        .flatMap(block -> IntStream.range(0, block.size())
                                .boxed()
                                .filter(index -> time.applyAsLong(block, index) >= wanted)
                                .min(Comparator.comparingLong(index -> time.applyAsLong(block, index)))
                                .map(index -> slot.firstId() + index))
                        .stream())
                .findFirst()
                .orElse(endId());
    }
}
