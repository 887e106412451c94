package dev.pitwall.app;

import dev.pitwall.cli.Cli;
import dev.pitwall.cli.patrol.PatrolCommand;
import dev.pitwall.core.Lazy;
import dev.pitwall.crash.Crashes;
import dev.pitwall.crash.Incidents;
import dev.pitwall.crash.attempt.AttemptWatches;
import dev.pitwall.health.DeviceSurvey;
import dev.pitwall.health.HealthReports;
import dev.pitwall.perf.baseline.Baselines;
import dev.pitwall.report.ReportOutline;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.crash.CrashReportTool;
import dev.pitwall.tools.crash.WatchCrashTool;
import dev.pitwall.tools.health.CaptureTools;
import dev.pitwall.tools.health.ReportTools;
import dev.pitwall.tools.perf.BaselineTool;
import dev.pitwall.tools.perf.ColdStartTool;
import dev.pitwall.tools.perf.SnapshotTool;
import dev.pitwall.tools.perf.Workloads;
import dev.pitwall.ui.health.HealthPane;
import dev.pitwall.ui.incidents.IncidentAction;
import dev.pitwall.ui.incidents.IncidentsPane;
import dev.pitwall.ui.perf.PerformancePane;
import dev.pitwall.ui.shell.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Crashes, performance and health. */
final class HealthFeature implements Feature {
    private final Wiring wiring;
    private final Incidents incidents;
    private final Baselines baselines;
    private final HealthReports reports;
    private final Lazy<Crashes> crashes;
    private final List<IncidentAction> incidentActions = new ArrayList<>();

    HealthFeature(Wiring wiring) {
        this.wiring = wiring;
        incidents = new Incidents(wiring.database());
        baselines = new Baselines(wiring.database(), wiring.units());
        reports = new HealthReports(wiring.database());
        crashes = new Lazy<>(() -> new Crashes(wiring.logcat().feeds(), incidents));
    }

    Incidents incidents() {
        return incidents;
    }

    AttemptWatches attemptWatches() {
        return new AttemptWatches(wiring.logcat().feeds(), crashes(), wiring.settings());
    }

    Crashes crashes() {
        return crashes.get();
    }

    /** Adds a button to the Incidents tab. Call it while features are being installed. */
    void addIncidentAction(IncidentAction action) {
        incidentActions.add(action);
    }

    @Override
    public List<Tool<?, ?>> tools() {
        Workloads workloads = (script, call) -> wiring.repro().workload(script, call);
        List<Tool<?, ?>> tools = new ArrayList<>(List.of(
                new CrashReportTool(crashes).tool(),
                new WatchCrashTool(crashes, wiring.logcat().jobs()).tool(),
                new SnapshotTool(baselines, wiring.units(), workloads).tool(),
                new BaselineTool(baselines, wiring.units(), workloads).tool(),
                new ColdStartTool(wiring::gate).tool()));
        tools.addAll(new ReportTools(
                        this::reportServices,
                        workloads,
                        report -> ReportOutline.of(report).html())
                .all());
        tools.addAll(CaptureTools.all());
        return tools;
    }

    @Override
    public List<Callable<Integer>> commands(Cli cli) {
        return List.of(new PatrolCommand(cli));
    }

    @Override
    public void install(Workbench workbench) {
        PerformancePane.install(workbench, baselines, wiring.journal(), incidents);
        IncidentsPane.install(workbench, incidents, crashes, incidentActions);
        HealthPane.install(workbench, reports);
    }

    private ReportTools.Services reportServices() {
        DeviceSurvey survey = new DeviceSurvey(crashes(), wiring.logcat().feeds());
        return new ReportTools.Services(crashes(), survey, baselines, reports, wiring.units(), wiring.settings());
    }
}
