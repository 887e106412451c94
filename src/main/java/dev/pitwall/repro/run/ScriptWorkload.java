package dev.pitwall.repro.run;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.monitor.attempt.AppOutcome;
import dev.pitwall.perf.Workload;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.play.Attempt;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.play.StepMatching;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.repro.script.Step;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A script as the workload that a baseline or a patrol measures. The app is not restarted between passes, or a leak
 * could never build up: it is taken back to where the steps begin instead. What the script expects or asserts is
 * ignored: it need hold only from a clean start, and looking for it would be measured too.
 */
public final class ScriptWorkload implements Workload {
    private static final int MAX_DEPTH = 8;

    private final ScriptRuns runs;
    private final Script script;
    private Session session;
    private AppOutcome.@Nullable Unharmed afterLastPass;

    private ScriptWorkload(ScriptRuns runs, Script script, Session session) {
        this.runs = runs;
        this.script = script;
        this.session = session;
    }

    /** Refuses a script that could not run. */
    public static Workload load(ScriptRuns runs, Path file, Call call) {
        Script script = ScriptFormat.read(file);
        Session session = ScriptRuns.besideFile(file, call.session().on(call.device()));
        runs.check(script, session);
        runs.requireSecrets(script.everyStep(), session);
        List<Step> setup = script.setup().stream()
                .filter(step -> !step.endsTheApp(runs.catalogue()))
                .toList();
        return new ScriptWorkload(runs, script.withSetup(setup).expecting(null), session);
    }

    /** Other steps are another workload, whatever the file is called. */
    @Override
    public String name() {
        return WorkloadId.of(script.steps());
    }

    @Override
    public void runOnce(Scope scope) {
        try (DeviceAppDriver driver = runs.begin("workload", script.app(), script.display(), session, scope)) {
            runs.approve(script.everyStep(), driver);
            // The next pass inherits the approval.
            session = driver.session();
            driver.continueFrom(afterLastPass);
            driver.unmet(script.preconditions()).ifPresent(unmet -> {
                throw stopped(ErrorCode.DEVICE_REFUSED, unmet);
            });
            ScriptPlayer player = new ScriptPlayer(driver);
            List<Step> opening = script.setup().stream()
                    .filter(step -> step.tool().equals(Step.LAUNCH_APP))
                    .toList();
            if (player.carryOut(script.withSteps(opening), StepMatching.REPLAY).isEmpty()) {
                rewind(driver);
            }
            Optional<Attempt.Blocked> blocked = player.carryOut(script.withSteps(script.setup()), StepMatching.REPLAY)
                    .or(() -> player.carryOut(script, StepMatching.REPLAY));
            requireUnharmed(driver);
            if (blocked.isPresent()) {
                throw stopped(ErrorCode.ELEMENT_NOT_FOUND, blocked.get().describe());
            }
        }
    }

    @Override
    public void finish(Scope scope) {
        try (DeviceAppDriver driver = runs.begin("workload", script.app(), script.display(), session, scope)) {
            driver.continueFrom(afterLastPass);
            driver.awaitCrash(driver.usualWatchTime());
            driver.probe(script.display());
            requireUnharmed(driver);
        }
    }

    /** A restart frees what has leaked, so figures from an app that died would flatter it. */
    private void requireUnharmed(AppDriver driver) {
        AppOutcome outcome = driver.examine();
        afterLastPass = outcome instanceof AppOutcome.Unharmed unharmed ? unharmed : null;
        if (afterLastPass == null) {
            throw stopped(ErrorCode.DEVICE_REFUSED, outcome.describe());
        }
    }

    private static PitwallException stopped(ErrorCode code, String why) {
        return new PitwallException(code, "The workload stopped. " + why);
    }

    /** Presses Back until the first step's element shows, or the app has been left. */
    private void rewind(AppDriver driver) {
        Optional<Selector> first = script.steps().stream().findFirst().flatMap(Step::element);
        for (int depth = 0; first.isPresent() && depth < MAX_DEPTH; depth++) {
            boolean inside = driver.look(script.display())
                    .filter(driver::showsApp)
                    .filter(tree -> new ScreenModel(tree)
                            .controls().stream()
                                    .flatMap(widget -> widget.parts().stream())
                                    .noneMatch(first.get().matches(tree)::contains))
                    .isPresent();
            if (!inside) {
                return;
            }
            driver.act(Step.key("BACK").onDisplay(script.display()));
        }
    }
}
