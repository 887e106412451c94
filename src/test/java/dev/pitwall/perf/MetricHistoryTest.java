package dev.pitwall.perf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MetricHistoryTest {
    private final Random random = new Random(6);

    @Test
    void aLeakIsFlaggedWithItsRateFastOrSlow() {
        assertThat(seconds(60, second -> 100_000 + 900 * second + noise())
                        .growth()
                        .orElseThrow()
                        .kbPerMinute())
                .isBetween(48_000.0, 60_000.0);
        assertThat(seconds(8 * 3600, second -> 100_000 + second + noise())
                        .growth()
                        .orElseThrow()
                        .describe())
                .startsWith("Memory has grown steadily by 3.")
                .contains("MB an hour");
    }

    @Test
    void noiseAStepAWarmUpAndASawtoothAreNotLeaks() {
        assertThat(seconds(600, second -> 100_000 + 3 * noise()).growth()).isEmpty();
        assertThat(seconds(600, second -> (second < 300 ? 100_000 : 180_000) + noise())
                        .growth())
                .isEmpty();
        assertThat(seconds(600, second -> 180_000 - 80_000 * Math.exp(-second / 30.0) + noise())
                        .growth())
                .isEmpty();
        assertThat(seconds(600, second -> 100_000 + 2_000 * (second % 15)).growth())
                .isEmpty();
    }

    @Test
    void growthIsNotCarriedAcrossARestart() {
        MetricHistory history = seconds(60, second -> 100_000 + 900 * second);
        history.add(new Sample(Instant.ofEpochSecond(60), 2, true, Map.of(Metric.TOTAL_PSS_KB, 160_000.0), Map.of()));
        assertThat(history.growth()).isEmpty();
        assertThat(history.of(Metric.TOTAL_PSS_KB).size()).isEqualTo(61);
    }

    @Test
    void theCsvLeavesACellEmptyWhereNothingWasMeasured() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        seconds(1, second -> 12_345_678).asCsv().writeTo(out);
        List<String> lines = out.toString(UTF_8).lines().toList();
        assertThat(lines.get(0)).startsWith("time,pid,total_pss_kb,java_heap_kb,");
        assertThat(lines.get(1))
                .isEqualTo("1970-01-01T00:00:00Z,1,12345678"
                        + ",".repeat(lines.get(0).split(",", -1).length - 3));
    }

    @Test
    void aSeriesForgetsItsOldestPointsAndKeepsItsOrderWhenTheClockStepsBack() {
        TimeSeries series = new TimeSeries(300);
        IntStream.range(0, 1_000).forEach(i -> series.add(i, i));
        series.add(5, -1);
        assertThat(List.of(series.size(), series.indexAt(800))).containsExactly(300, 99);
        assertThat(List.of(series.time(0), series.time(299))).containsExactly(701L, 999L);
    }

    private double noise() {
        return 1_000 * random.nextGaussian();
    }

    private static MetricHistory seconds(int count, IntToDoubleFunction kilobytes) {
        MetricHistory history = new MetricHistory();
        for (int second = 0; second < count; second++) {
            history.add(new Sample(
                    Instant.ofEpochSecond(second),
                    1,
                    false,
                    Map.of(Metric.TOTAL_PSS_KB, kilobytes.applyAsDouble(second)),
                    Map.of()));
        }
        return history;
    }
}
