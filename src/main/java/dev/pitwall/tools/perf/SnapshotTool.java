package dev.pitwall.tools.perf;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Risk;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.identity.KnownUnit;
import dev.pitwall.device.identity.Units;
import dev.pitwall.device.metrics.MetricSource;
import dev.pitwall.device.metrics.Metrics;
import dev.pitwall.perf.Metric;
import dev.pitwall.perf.Sample;
import dev.pitwall.perf.Sampler;
import dev.pitwall.perf.baseline.Baselines;
import dev.pitwall.perf.baseline.Measurement;
import dev.pitwall.perf.baseline.SamplingPlan;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.schema.Arg;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code perf_snapshot}. */
public final class SnapshotTool {
    private final Baselines baselines;
    private final Units units;
    private final Workloads workloads;

    /** What to measure. */
    public record PerfSnapshot(
            @Arg("The app to measure. Without one, only the device as a whole is.") @JsonProperty("package") @Nullable
            PackageName app,

            @Arg(value = PerfHelp.METRICS, lenient = true) @Nullable
            List<MetricSource> metrics,

            @Arg(
                    value =
                            "Take this many samples and give their means. The snapshot is then saved, for perf_baseline. Under a script, the default is as for a comparison with the app's latest baseline.",
                    min = 1,
                    max = SamplingPlan.MAX_SAMPLES)
            @Nullable
            Integer samples,

            @Arg(PerfHelp.SCRIPT) @Nullable Path script)
            implements Request<Snapshot> {}

    /**
     * What was measured.
     *
     * @param snapshotId present if it was saved
     */
    public record Snapshot(
            @JsonProperty("package") @Nullable PackageName app,
            @Nullable Integer pid,
            @Nullable Long snapshotId,
            Map<Metric, Number> metrics,
            Map<Metric, String> unavailable) {}

    public SnapshotTool(Baselines baselines, Units units, Workloads workloads) {
        this.units = units;
        this.baselines = baselines;
        this.workloads = workloads;
    }

    public Tool<PerfSnapshot, Snapshot> tool() {
        return Tool.named("perf_snapshot", PerfSnapshot.class, Snapshot.class)
                .describedAs(
                        "Reads an app's memory, its frame times since it started and its share of all CPU cores, with the"
                                + " device's battery and temperatures. What cannot be read is under unavailable, with the reason.")
                .risk(Risk.READ, (args, call) -> PerfHelp.riskWith(args.script()))
                .onDevice((args, call) ->
                        args.samples() == null && args.script() == null ? once(args, call) : sampled(args, call));
    }

    private static Snapshot once(PerfSnapshot args, Call call) {
        Set<MetricSource> sources = PerfHelp.sources(args.metrics(), Sampler.EVERYTHING);
        Sample sample = new Sampler(call.device(), args.app(), sources, Metrics.Depth.THOROUGH).snapshot(call.scope());
        Map<Metric, Number> metrics = new EnumMap<>(Metric.class);
        sample.values()
                .forEach((metric, value) -> metrics.put(metric, metric.unit().round(value)));
        return new Snapshot(args.app(), sample.pid(), null, metrics, sample.unavailable());
    }

    private Snapshot sampled(PerfSnapshot args, Call call) {
        if (args.app() == null) {
            throw PitwallException.invalid("samples and script need a package. Name the app to measure.");
        }
        SamplingPlan plan = new SamplingPlan(
                args.app(),
                PerfHelp.sources(args.metrics(), Sampler.EVERYTHING),
                args.samples(),
                args.script() == null ? null : workloads.load(args.script(), call));
        KnownUnit unit = units.identify(call.device(), call.scope());
        Measurement measurement = baselines
                .latest(args.app(), unit.id())
                .map(baseline -> plan.against(baseline.measurement()))
                .orElse(plan)
                .measure(call.device(), call.scope(), call.progress());
        Long id = measurement.whyEmpty().isPresent()
                ? null
                : baselines.saveSnapshot(measurement, unit).id();
        return new Snapshot(args.app(), null, id, measurement.summary(), measurement.unavailable());
    }
}
