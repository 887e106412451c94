package dev.pitwall.device.metrics;

import dev.pitwall.core.Patterns;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The frames that one process has drawn, over all its windows, from {@code dumpsys gfxinfo}.
 *
 * @param epoch when Android began counting; it changes when anybody resets the counters
 * @param percentilesMs frame time by percentile; empty when no frame was drawn
 * @param histogram frames by their time in milliseconds; empty if the device gave none, or it was cut short
 */
public record FrameStats(
        @Nullable String epoch,
        long total,
        long janky,
        Map<Integer, Integer> percentilesMs,
        SortedMap<Integer, Long> histogram) {

    private static final List<Integer> PERCENTILES = List.of(50, 90, 95, 99);
    private static final Pattern HEADING = Pattern.compile("\\*\\* Graphics info for pid (\\d+)");
    private static final Pattern FIRST_WINDOW =
            Pattern.compile("^\\h*+(Window:|Profile data in ms:)", Pattern.MULTILINE);
    private static final Pattern EPOCH = Pattern.compile("Stats since: (\\d+)ns");
    private static final Pattern TOTAL = DumpFields.number("Total frames rendered:");
    private static final Pattern JANKY = DumpFields.number("Janky frames:");
    private static final Pattern PERCENTILE = Pattern.compile("(\\d\\d)th percentile: (\\d{1,9})ms");
    private static final Pattern HISTOGRAM = Pattern.compile("^ *HISTOGRAM:(.*)", Pattern.MULTILINE);
    private static final Pattern BUCKET = Pattern.compile("(\\d{1,9})ms=(\\d{1,15})");

    public static Reading<FrameStats> parse(String dump, @Nullable Integer pid) {
        String block = DumpFields.processBlock(HEADING, dump, pid);
        String[] parts = FIRST_WINDOW.split(block, 2);
        String process = parts[0] + (parts.length > 1 ? "\n" : "");
        Long total = DumpFields.find(TOTAL, process);
        Long janky = DumpFields.find(JANKY, process);
        if (total == null && parts.length > 1) {
            return new Reading.NotApplicable<>("the app has drawn no window");
        }
        if (total == null || janky == null) {
            return Reading.missing("frame counts", "dumpsys gfxinfo", block);
        }
        Map<Integer, Integer> percentiles = new TreeMap<>();
        // With no frames, Android prints its last bucket, 4950ms, for every percentile.
        if (total > 0) {
            PERCENTILE
                    .matcher(process)
                    .results()
                    .forEach(line -> percentiles.put(Integer.valueOf(line.group(1)), Integer.valueOf(line.group(2))));
        }
        String epoch = Patterns.group(EPOCH, process).orElse(null);
        return Reading.of(new FrameStats(epoch, total, janky, percentiles, histogram(process)));
    }

    /** The frames drawn since {@code earlier}; empty if the counters were reset in between. */
    public Optional<FrameStats> since(FrameStats earlier) {
        if (!Objects.equals(epoch, earlier.epoch) || total < earlier.total || janky < earlier.janky) {
            return Optional.empty();
        }
        SortedMap<Integer, Long> drawn = new TreeMap<>();
        if (earlier.total == 0 || !earlier.histogram.isEmpty()) {
            histogram.forEach((ms, count) -> drawn.put(ms, count - earlier.histogram.getOrDefault(ms, 0L)));
        }
        if (drawn.values().stream().anyMatch(count -> count < 0)) {
            return Optional.empty();
        }
        return Optional.of(
                new FrameStats(epoch, total - earlier.total, janky - earlier.janky, percentilesOf(drawn), drawn));
    }

    /** Rounds as Android does, so that these agree with the percentiles that it prints. */
    private static Map<Integer, Integer> percentilesOf(SortedMap<Integer, Long> histogram) {
        long frames = histogram.values().stream().mapToLong(Long::longValue).sum();
        Map<Integer, Integer> percentiles = new TreeMap<>();
        long seen = 0;
        for (Map.Entry<Integer, Long> bucket : histogram.entrySet()) {
            seen += bucket.getValue();
            for (int percentile : PERCENTILES) {
                if (seen > percentile * frames / 100) {
                    percentiles.putIfAbsent(percentile, bucket.getKey());
                }
            }
        }
        return percentiles;
    }

    private static SortedMap<Integer, Long> histogram(String process) {
        SortedMap<Integer, Long> buckets = new TreeMap<>();
        Matcher line = HISTOGRAM.matcher(process);
        // A line that the output ends in may have lost its slowest buckets.
        if (line.find() && line.end() < process.length()) {
            BUCKET.matcher(line.group(1))
                    .results()
                    .forEach(bucket -> buckets.put(Integer.valueOf(bucket.group(1)), Long.valueOf(bucket.group(2))));
        }
        return buckets;
    }
}
