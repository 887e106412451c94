package dev.pitwall.health;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.health.checks.Check;
import dev.pitwall.health.checks.CheckRules;
import dev.pitwall.health.checks.Finding;
import dev.pitwall.health.checks.Issue;
import dev.pitwall.perf.Metric;
import dev.pitwall.perf.baseline.Comparison;
import dev.pitwall.perf.baseline.Measurements;
import dev.pitwall.perf.baseline.SavedMeasurement;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DeltaTest {
    private static final List<Double> USUAL = Collections.nCopies(60, 20.0);
    private static final List<Double> DOUBLED = Collections.nCopies(60, 40.0);

    @Test
    void aRegressionThatCouldNotBeMeasuredAgainIsNotGone() {
        PatrolReport last = patrol(Map.of(Metric.CPU_PERCENT, DOUBLED, Metric.FRAME_P90_MS, DOUBLED));

        Delta delta = patrol(Map.of(Metric.CPU_PERCENT, DOUBLED)).after(last).delta();

        assertThat(delta.gone()).isEmpty();
        assertThat(delta.unchecked()).extracting(Issue::key).containsExactly("frame_p90_ms");
    }

    @Test
    void anUnknownVerdictNamesTheMetricThatCausedIt() {
        PatrolReport report = patrol(Map.of(Metric.CPU_PERCENT, USUAL, Metric.JANKY_PERCENT, USUAL));

        assertThat(report.checks().get(0).summary()).startsWith("Frame time p90: Too few samples");
    }

    private static PatrolReport patrol(Map<Metric, List<Double>> samples) {
        Comparison comparison = Comparison.of(
                new SavedMeasurement(
                        1,
                        1,
                        "v1",
                        List.of(),
                        Measurements.of(null, Map.of(Metric.CPU_PERCENT, USUAL, Metric.FRAME_P90_MS, USUAL))),
                Measurements.of(null, samples),
                1,
                20);
        Finding finding = CheckRules.performance(comparison, "v1");
        Check check = new Check(Check.Name.PERFORMANCE, finding.status(), finding.summary(), 0);
        return new PatrolReport(
                finding.status(),
                Instant.EPOCH,
                "bench",
                null,
                null,
                finding.issues(),
                List.of(check),
                comparison,
                null);
    }
}
