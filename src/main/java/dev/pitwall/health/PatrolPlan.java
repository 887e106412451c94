package dev.pitwall.health;

import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.identity.KnownUnit;
import dev.pitwall.health.checks.Thresholds;
import dev.pitwall.perf.Workload;
import dev.pitwall.perf.baseline.SavedMeasurement;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a patrol is to check.
 *
 * @param app whose crashes count, besides the system server's; with none, everybody's do
 * @param crashesSince a time as people type it; with none, the last day and all that is still in the log
 * @param rewrite is applied to all text that apps wrote
 */
public record PatrolPlan(
        KnownUnit unit,
        @Nullable PackageName app,
        @Nullable SavedMeasurement baseline,
        @Nullable Integer samples,
        @Nullable Workload workload,
        @Nullable String crashesSince,
        Thresholds thresholds,
        UnaryOperator<String> rewrite) {}
