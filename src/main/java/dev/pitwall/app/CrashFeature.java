package dev.pitwall.app;

import dev.pitwall.core.Lazy;
import dev.pitwall.crash.Crashes;
import dev.pitwall.incident.Incidents;
import dev.pitwall.monitor.attempt.AttemptWatches;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.crash.CrashReportTool;
import dev.pitwall.tools.crash.WatchCrashTool;
import dev.pitwall.ui.incidents.IncidentAction;
import dev.pitwall.ui.incidents.IncidentsPane;
import dev.pitwall.ui.shell.Workbench;
import java.util.ArrayList;
import java.util.List;

/** Crashes and incidents. */
final class CrashFeature implements Feature {
    private final CoreServices core;
    private final LogcatFeature logcat;
    private final Incidents incidents;

    private final Lazy<Crashes> crashes;
    private final List<IncidentAction> incidentActions = new ArrayList<>();

    CrashFeature(CoreServices core, LogcatFeature logcat) {
        this.core = core;
        this.logcat = logcat;
        incidents = new Incidents(core.database());

        crashes = new Lazy<>(() -> new Crashes(logcat.feeds(), incidents));
    }

    Incidents incidents() {
        return incidents;
    }

    AttemptWatches attemptWatches() {
        return new AttemptWatches(logcat.feeds(), crashes(), core.settings());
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
        return List.of(new CrashReportTool(crashes).tool(), new WatchCrashTool(crashes, logcat.jobs()).tool());
    }

    @Override
    public void install(Workbench workbench) {

        IncidentsPane.install(workbench, incidents, crashes, incidentActions);
    }
}
