package dev.pitwall.perf.baseline;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.metrics.MetricSource;
import dev.pitwall.device.metrics.Metrics;
import dev.pitwall.device.system.SystemProperties;
import dev.pitwall.perf.Metric;
import dev.pitwall.perf.Sample;
import dev.pitwall.perf.Sampler;
import dev.pitwall.perf.Workload;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What to measure, and for how long. With a workload each pass is one sample: samples that cut through its bursts would
 * differ by where they fell, and drown any change.
 *
 * @param samples absent for the usual number
 */
public record SamplingPlan(
        PackageName app,
        Set<MetricSource> sources,
        @Nullable Integer samples,
        @Nullable Workload workload) {
    /** Fewer cannot tell a 25% regression from noise that drifts, nine times in ten. */
    public static final int DEFAULT_SAMPLES = 60;

    public static final int MAX_SAMPLES = 3_000;

    /** The fewest passes that a comparison makes unasked, however short its baseline. */
    private static final int MIN_PASSES = 20;

    private static final Duration INTERVAL = Duration.ofMillis(200);

    /**
     * This plan, for a comparison with {@code baseline}. A workload makes as many passes as the baseline's did: memory
     * creeps up with each, so a longer run of the same build would look worse.
     */
    public SamplingPlan against(Measurement baseline) {
        if (samples != null || workload == null || baseline.conditions().script() == null) {
            return this;
        }
        return new SamplingPlan(app, sources, Math.max(MIN_PASSES, baseline.sampleCount()), workload);
    }

    public Measurement measure(DeviceController device, Scope scope, Progress progress) {
        Instant began = Instant.now();
        SystemProperties properties = device.system().properties(scope);
        Measurement.Conditions conditions = new Measurement.Conditions(
                properties.model().orElse(null),
                properties.fingerprint().orElse(null),
                properties.buildType().orElse(null),
                device.metrics().appVersion(app, scope).orElse(null),
                workload == null ? null : workload.name());
        // Asking the app itself would have it collect its garbage at every sample, and spoil its CPU and frame times.
        List<Sample> taken = sample(new Sampler(device, app, sources, Metrics.Depth.GENTLE), scope, progress);

        Map<Metric, List<Double>> values = new EnumMap<>(Metric.class);
        Map<Metric, String> unavailable = new EnumMap<>(Metric.class);
        for (Sample sample : taken) {
            sample.values()
                    .forEach((metric, value) -> values.computeIfAbsent(metric, absent -> new ArrayList<>())
                            .add(metric.unit().round(value).doubleValue()));
            unavailable.putAll(sample.unavailable());
        }
        unavailable.keySet().removeAll(values.keySet());
        int restarts = (int) taken.stream().filter(Sample::restarted).count();
        return new Measurement(
                began,
                device.key(),
                app,
                conditions,
                sources.stream().sorted().toList(),
                values,
                unavailable,
                restarts);
    }

    private List<Sample> sample(Sampler sampler, Scope scope, Progress progress) {
        int wanted = requireNonNullElse(samples, DEFAULT_SAMPLES);
        progress.report(0, wanted, "Sampling " + app);
        // The first sample is not kept: it gives the counters a starting point, and warms a workload up.
        Sample last = next(sampler, scope);
        if (workload == null && sampler.appIsAbsent()) {
            return List.of(last);
        }
        List<Sample> taken = new ArrayList<>();
        while (taken.size() < wanted) {
            Duration elapsed = Duration.between(last.time(), Instant.now());
            scope.sleep(INTERVAL.minus(elapsed.abs()));
            last = next(sampler, scope);
            taken.add(last);
            progress.report(taken.size(), wanted, "Sampling " + app);
        }
        if (workload != null) {
            workload.finish(scope);
        }
        return taken;
    }

    private Sample next(Sampler sampler, Scope scope) {
        return workload == null ? sampler.next(scope) : sampler.nextAfter(workload, scope);
    }
}
