package dev.pitwall.repro;

import dev.pitwall.agent.Outcome;
import dev.pitwall.core.Masking;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.script.JournalSteps;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the agent did, as steps. */
public final class AgentSteps {
    private AgentSteps() {}

    public static List<Step> of(List<Outcome.Action> actions) {
        return actions.stream().map(AgentSteps::step).toList();
    }

    /** A test that passed, as a script that needs no model. The app is the one given, else the first that was opened. */
    public static Optional<Script> script(
            String instruction, @Nullable PackageName given, List<Outcome.Action> actions) {
        List<Step> steps = of(actions);
        Optional<PackageName> opened = steps.stream()
                .filter(step -> step.tool().equals(Step.LAUNCH_APP))
                .map(step -> new PackageName(step.args().path("package").asText()))
                .findFirst();
        // A script cannot run another.
        boolean replayable = steps.stream().noneMatch(step -> step.args().hasNonNull("script"));
        return Optional.ofNullable(given)
                .or(() -> opened)
                .filter(app -> replayable)
                .map(app -> {
                    Script script = Script.of(app, steps).describedAs(Masking.mask(instruction));
                    // Steps that open the app for themselves start, as the test did, from outside it.
                    boolean opensIt = opened.equals(Optional.of(app));
                    return opensIt
                            ? script.withSetup(List.of(Step.onApp(Step.STOP_APP, app), Step.key("HOME")))
                            : script;
                });
    }

    private static Step step(Outcome.Action action) {
        Step call = JournalSteps.step(action.call());
        Selector target = action.target();
        if (target == null || !call.tool().equals(Step.TAP) || call.args().has("duration_ms")) {
            return call;
        }
        Point at = call.point().orElseThrow();
        return Step.findAndTap(target, Bounds.pixel(at)).onDisplay(call.display());
    }
}
