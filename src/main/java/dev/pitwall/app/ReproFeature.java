package dev.pitwall.app;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.agent.Outcome;
import dev.pitwall.cli.Cli;
import dev.pitwall.cli.CommonOptions;
import dev.pitwall.cli.repro.ReplayCommand;
import dev.pitwall.cli.repro.ReproCommand;
import dev.pitwall.cli.repro.TerminalDemo;
import dev.pitwall.cli.repro.TerminalRepro;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Lazy;
import dev.pitwall.demo.apps.PlantedBug;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.perf.Workload;
import dev.pitwall.repro.AgentSteps;
import dev.pitwall.repro.BugReport;
import dev.pitwall.repro.ReproResult;
import dev.pitwall.repro.Reproducer;
import dev.pitwall.repro.ScriptLibrary;
import dev.pitwall.repro.evidence.Bundle;
import dev.pitwall.repro.run.ScriptRuns;
import dev.pitwall.repro.run.ScriptWorkload;
import dev.pitwall.repro.safety.SearchApprovals;
import dev.pitwall.repro.safety.SearchGuard;
import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Session;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.recorder.EvidenceActions;
import dev.pitwall.ui.repro.ReproUi;
import dev.pitwall.ui.script.ScriptsUi;
import dev.pitwall.ui.shell.Workbench;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Scripts, and the search for a bug's steps. */
final class ReproFeature implements Feature {

    private final Wiring wiring;
    private final Lazy<ScriptRuns> runs;
    private final Lazy<Reproducer> reproducer;

    ReproFeature(Wiring wiring) {
        this.wiring = wiring;
        runs = new Lazy<>(() -> new ScriptRuns(new ScriptRuns.Services(
                wiring.gate(),
                wiring.devices(),
                wiring.leases(),
                wiring.stop(),
                wiring.health().crashes(),
                wiring.health().attemptWatches(),
                wiring.logcat().feeds(),
                wiring.vehicle().vehicles(),
                wiring.vehicle()::runEnded,
                wiring.environment())));
        reproducer = new Lazy<>(() -> new Reproducer(
                runs.get(),
                wiring.health().incidents(),
                this::recorded,
                wiring.agent()::interactiveAgent,
                new SearchGuard(new SearchApprovals(wiring.unitSettings()))));
        wiring.agent().scriptWriter(ReproFeature::savePassedTest);
    }

    ScriptRuns runs() {
        return runs.get();
    }

    Reproducer reproducer() {
        return reproducer.get();
    }

    Workload workload(Path script, Call call) {
        return ScriptWorkload.load(runs.get(), script, call);
    }

    @Override
    public List<Callable<Integer>> commands(Cli cli) {
        return List.of(
                new ReproCommand(cli, this::withEvidence, wiring.health()::incidents),
                new ReplayCommand(cli, runs, Bundle::scriptOf));
    }

    @Override
    public void install(Workbench workbench) {
        Approver cards = wiring.deviceTools().cards();
        ScriptsUi scripts = new ScriptsUi(
                workbench,
                new ScriptsUi.Services(
                        runs, new ScriptLibrary(wiring.database()), this::recorded, wiring.stop(), cards));
        ReproUi.Services services = new ReproUi.Services(
                reproducer,
                wiring.health().incidents(),
                wiring.stop(),
                cards,
                device -> device.isSimulated() ? Optional.of(demoBug()) : Optional.empty(),
                this::evidenceActions);
        wiring.health().addIncidentAction(new ReproUi(workbench, services, scripts).incidentAction());
        wiring.recorder()
                .onReplay(script -> scripts.run(requireNonNullElse(script.description(), "From a bundle"), script));
        wiring.agent().onSaveAsScript(scripts::keepAgentRun);
    }

    /** Reproduces one of the demo unit's crashes in the terminal, and gives the exit code. It opens the unit itself. */
    int demoInTerminal(Cli cli, CommonOptions options) {
        Session session = cli.open(options, Caller.COMMAND_LINE);
        return TerminalDemo.run(cli, session, withEvidence(), demoBug());
    }

    private TerminalRepro withEvidence() {
        return new TerminalRepro(
                reproducer.get(),
                wiring.recorder().recorder(),
                wiring.recorder().evidence());
    }

    private List<Action> evidenceActions(ReproResult repro) {
        EvidenceActions actions = wiring.recorder().evidenceActions();
        return List.of(
                new Action("Save evidence…", () -> actions.save(repro)).icon(Feather.PACKAGE),
                new Action("Copy as ticket", () -> actions.copyTicket(repro)).icon(Feather.COPY));
    }

    private List<JournalEntry> recorded(String device, Instant from, Instant to) {
        return wiring.recorder().recorder().inputBetween(device, from, to);
    }

    private static BugReport demoBug() {
        return BugReport.described(
                new PackageName(PlantedBug.PRESET_CRASH.packageName()), PlantedBug.PRESET_CRASH.report());
    }

    private static void savePassedTest(
            String instruction,
            @Nullable PackageName app,
            List<Outcome.Action> actions,
            Predicate<PackageName> mayStop,
            Path file) {
        AgentSteps.script(instruction, app, actions)
                // The gate would refuse to stop a protected app, and so end every replay.
                .map(script -> mayStop.test(script.app())
                        ? script
                        : script.withSetup(script.setup().stream()
                                .filter(step -> !step.endsTheApp())
                                .toList()))
                .ifPresent(script -> ScriptFormat.save(script, file));
    }
}
