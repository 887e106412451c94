package dev.pitwall.logcat.view;

import dev.pitwall.logcat.store.BlockSlot;
import dev.pitwall.logcat.store.Snapshot;
import dev.pitwall.logcat.store.Summary;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A whole log in a few hundred equal parts, for the strip beside it. It is made without reading any block. */
public record Overview(long firstId, long endId, List<Part> parts) {
    public static final Overview EMPTY = new Overview(0, 0, List.of());

    /**
     * One stretch of entries.
     *
     * @param perSecond how fast they were logged; 0 if the log has no times
     * @param incidentId the first crash or ANR among them
     */
    public record Part(long firstId, int entries, double perSecond, int errors, OptionalLong incidentId, boolean gap) {}

    public static Overview of(Snapshot log, int maxParts) {
        long size = log.endId() - log.firstId();
        int count = (int) Math.min(size, maxParts);
        return new Overview(
                log.firstId(),
                log.endId(),
                IntStream.range(0, count)
                        .mapToObj(part -> part(
                                log, log.firstId() + size * part / count, log.firstId() + size * (part + 1) / count))
                        .toList());
    }

    /** Whether the log has moved by less than one part since {@code earlier}, and gained no crash or gap. */
    public boolean looksLike(Overview earlier) {
        long moved = (firstId - earlier.firstId) + (endId - earlier.endId);
        boolean newMark = parts.stream()
                .filter(part -> part.firstId + part.entries > earlier.endId)
                .anyMatch(part -> part.gap || part.incidentId.isPresent());
        return moved == 0 || (moved * parts.size() < endId - firstId && !newMark);
    }

    /** The crash or ANR after an entry, or before it. */
    public static OptionalLong nextIncident(Snapshot log, long id, boolean forward) {
        LongStream all = log.slots().stream()
                .flatMapToLong(slot -> slot.summary().incidents().stream().mapToLong(index -> slot.firstId() + index));
        return forward
                ? all.filter(incident -> incident > id).findFirst()
                : all.filter(incident -> incident < id).max();
    }

    private static Part part(Snapshot log, long from, long to) {
        int errors = 0;
        double millis = 0;
        boolean gap = false;
        OptionalLong incident = OptionalLong.empty();
        List<BlockSlot> slots = log.slots();
        for (int i = log.slotIndexOf(from); i < slots.size() && slots.get(i).firstId() < to; i++) {
            BlockSlot slot = slots.get(i);
            Summary summary = slot.summary();
            int start = (int) Math.max(0, from - slot.firstId());
            int end = (int) Math.min(slot.size(), to - slot.firstId());
            errors += summary.errors().get(start, end).cardinality();
            gap |= !summary.gaps().get(start, end).isEmpty();
            int crash = summary.incidents().nextSetBit(start);
            if (incident.isEmpty() && crash >= 0 && crash < end) {
                incident = OptionalLong.of(slot.firstId() + crash);
            }
            for (int index = start; index < end; index += Summary.TIME_STRIDE) {
                millis += summary.millisAround(index) * Math.min(1, (double) (end - index) / Summary.TIME_STRIDE);
            }
        }
        return new Part(from, (int) (to - from), millis == 0 ? 0 : 1000 * (to - from) / millis, errors, incident, gap);
    }
}
