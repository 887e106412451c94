package dev.pitwall.perf;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.correlation.KendallsCorrelation;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** Memory that has kept rising: not one step, not a warm-up that has levelled off, and not a collector's sawtooth. */
public record MemoryGrowth(double kbPerMinute, Duration over) {
    /** A fast leak shows within the shortest of these, and a slow one only in the longest. */
    private static final List<Duration> WINDOWS = List.of(
            Duration.ofHours(24),
            Duration.ofHours(1),
            Duration.ofMinutes(10),
            Duration.ofMinutes(2),
            Duration.ofSeconds(40));

    private static final int BLOCKS = 10;
    private static final int MIN_SAMPLES = 3 * BLOCKS;
    private static final double MIN_RANK_CORRELATION = 0.85;
    private static final double MIN_RISE_KB = 4096;
    private static final double MIN_RISE_FRACTION = 0.05;
    /** Each half of the window must have this share of the rise. */
    private static final double MIN_SHARE_OF_RISE = 0.25;

    /** Looks at the points since {@code processStart}, and gives the longest window in which they grew steadily. */
    public static Optional<MemoryGrowth> in(TimeSeries kilobytes, long processStart) {
        if (kilobytes.size() == 0) {
            return Optional.empty();
        }
        long now = kilobytes.time(kilobytes.size() - 1);
        return WINDOWS.stream()
                .map(window -> kilobytes.indexAt(Math.max(processStart, now - window.toMillis())))
                .distinct()
                .flatMap(from -> from(kilobytes, from).stream())
                .findFirst();
    }

    public String describe() {
        boolean slow = kbPerMinute < 1024;
        String rate = Unit.KILOBYTES.format(slow ? kbPerMinute * 60 : kbPerMinute) + (slow ? " an hour" : " a minute");
        String span = over.toMinutes() < 2 ? over.toSeconds() + " s" : over.toMinutes() + " min";
        return "Memory has grown steadily by " + rate + " for " + span;
    }

    private static Optional<MemoryGrowth> from(TimeSeries series, int from) {
        int count = series.size() - from;
        if (count < MIN_SAMPLES) {
            return Optional.empty();
        }
        double[] minutes = new double[BLOCKS];
        double[] floors = new double[BLOCKS];
        SimpleRegression line = new SimpleRegression();
        for (int block = 0; block < BLOCKS; block++) {
            int lowest = lowest(series, from + count * block / BLOCKS, from + count * (block + 1) / BLOCKS);
            minutes[block] = (series.time(lowest) - series.time(from)) / 60_000.0;
            floors[block] = series.value(lowest);
            line.addData(minutes[block], floors[block]);
        }
        double rise = floors[BLOCKS - 1] - floors[0];
        double lateRise = floors[BLOCKS - 1] - floors[BLOCKS / 2];
        boolean steady = rise >= Math.max(MIN_RISE_KB, MIN_RISE_FRACTION * floors[0])
                && Math.min(lateRise, rise - lateRise) >= MIN_SHARE_OF_RISE * rise
                && line.getSlope() > 0
                && new KendallsCorrelation().correlation(minutes, floors) >= MIN_RANK_CORRELATION;
        Duration span = Duration.ofMillis(series.time(series.size() - 1) - series.time(from));
        return steady ? Optional.of(new MemoryGrowth(line.getSlope(), span)) : Optional.empty();
    }

    /** What a block held after its garbage was collected. */
    private static int lowest(TimeSeries series, int from, int to) {
        int lowest = from;
        for (int i = from + 1; i < to; i++) {
            if (Double.isNaN(series.value(lowest)) || series.value(i) < series.value(lowest)) {
                lowest = i;
            }
        }
        return lowest;
    }
}
