package dev.pitwall.repro;

import dev.pitwall.agent.desk.AgentDesk;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.crash.Crash;
import dev.pitwall.crash.Incident;
import dev.pitwall.crash.Incidents;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.repro.explore.Clues;
import dev.pitwall.repro.explore.Explorer;
import dev.pitwall.repro.play.Player;
import dev.pitwall.repro.run.DeviceRig;
import dev.pitwall.repro.run.Runs;
import dev.pitwall.repro.safety.SearchGuard;
import dev.pitwall.repro.screen.Words;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import dev.pitwall.tools.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** "Let the agent try": finds a bug's steps, confirms them, shortens them and measures how often they work. */
public final class Reproducer {
    private static final Duration RECENT = Duration.ofDays(1);

    private final Runs runs;
    private final Incidents incidents;
    private final Recordings recordings;
    private final Supplier<AgentDesk> desk;
    private final SearchGuard guard;

    public Reproducer(
            Runs runs, Incidents incidents, Recordings recordings, Supplier<AgentDesk> desk, SearchGuard guard) {
        this.runs = runs;
        this.incidents = incidents;
        this.recordings = recordings;
        this.desk = desk;
        this.guard = guard;
    }

    /** Why no model can be asked; nothing if one can. */
    public Optional<String> whyNoModel() {
        return desk.get().models().settings().problem();
    }

    /** Throws if it cannot begin. Once it has, whatever ends it leaves the best script so far in the result. */
    public Repro reproduce(BugReport report, Session session, Scope scope, Consumer<Phase.Update> listener) {
        runs.check(report.blankScript(), session);
        try (DeviceRig rig = runs.begin("repro", report.app(), report.display(), session, scope)) {
            return new Run(report, rig, listener).finish();
        }
    }

    /** One repro on a device. Making it restarts the app. */
    private final class Run {
        private final Instant started = Instant.now();
        private final BugReport report;
        private final DeviceRig rig;
        private final Player player;
        private final Hunt hunt;
        private final Clues clues;
        /** The incident that it starts from, else the app's latest crash, which may or may not be the bug. */
        private final @Nullable Incident origin;

        private final Recollection recalled;
        private final Script blank;

        Run(BugReport report, DeviceRig rig, Consumer<Phase.Update> listener) {
            this.report = report;
            this.rig = rig;
            player = new Player(rig);
            hunt = new Hunt(rig, player, report, listener);
            clues = new Clues(report.app(), report.description(), report.crash());
            origin = report.incident() == null ? latestCrash(rig.device(), report.app()) : report.incident();
            recalled = origin == null
                    ? Recollection.none()
                    : Recollection.before(origin, report.app(), recordings, incidents);
            rig.watchFor(report.sign());
            rig.onDelay(hunt::searching);
            List<Step> setup = CleanStart.find(report.app(), report.display(), rig, hunt.notes()::add);
            blank = VehicleStart.addTo(
                    report.blankScript()
                            .takenOn(report.display(), rig.size(report.display()))
                            .withSetup(setup),
                    rig);
        }

        Repro finish() {
            String build =
                    rig.device().system().properties(rig.scope()).fingerprint().orElse(null);
            Photographer photographer = new Photographer(() -> rig.photograph(report.display(), "repro"));
            Findings findings = new Findings(report, rig, started, hunt, player, photographer, build);
            try {
                if (hunt.replay(blank, approvedReadings())
                        || guard.run(report.app(), report.display(), rig, this::search)) {
                    hunt.shortenAndMeasure(photographer);
                }
                return findings.complete();
            } catch (PitwallException e) {
                return findings.cutShort(e);
            }
        }

        private List<List<Step>> approvedReadings() {
            if (report.incident() == null) {
                return List.of();
            }
            try {
                runs.check(blank.withSteps(recalled.steps()), rig.session());
                runs.approve(recalled.steps(), rig);
                return recalled.readings();
            } catch (PitwallException e) {
                rig.scope().check();
                hunt.notes().add("The recording was not replayed. " + e.getMessage());
                return List.of();
            }
        }

        private boolean search() {
            return askModel() || hunt.explore(new Explorer.Brief(blank, clues, rig.isAllowed(Step.VEHICLE_SET)));
        }

        private boolean askModel() {
            if (!report.useModel()
                    || whyNoModel().isPresent()
                    || player.setUp(blank).isPresent()) {
                return false;
            }
            hunt.searching("The model is looking for it");
            Crash latest = report.crash() == null && origin != null ? origin.crash() : report.crash();
            return new ModelSearch(desk.get(), rig, report, clues)
                    .search(latest, recalled.steps(), hunt.notes())
                    .map(lead -> hunt.follow(
                            blank,
                            lead,
                            "The model found it in " + Words.count(lead.steps().size(), "step")))
                    .orElse(false);
        }
    }

    private @Nullable Incident latestCrash(DeviceController device, PackageName app) {
        return incidents.crashesSince(device, Instant.now().minus(RECENT)).stream()
                .filter(incident -> Recollection.isCrashOf(app, incident))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }
}
