package dev.pitwall.repro;

import dev.pitwall.agent.Outcome;
import dev.pitwall.agent.Task;
import dev.pitwall.agent.desk.AgentDesk;
import dev.pitwall.core.Masking;
import dev.pitwall.crash.Crash;
import dev.pitwall.repro.explore.Clues;
import dev.pitwall.repro.play.Lookout;
import dev.pitwall.repro.run.DeviceRig;
import dev.pitwall.repro.script.Sign;
import dev.pitwall.repro.script.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Has a model look for the bug. What it says of its success counts for nothing: only the sign does. */
final class ModelSearch {
    private static final int STACK_LINES = 25;
    private static final int MOST_STEPS = 40;

    private final AgentDesk desk;
    private final DeviceRig rig;
    private final BugReport report;
    private final Clues clues;

    ModelSearch(AgentDesk desk, DeviceRig rig, BugReport report, Clues clues) {
        this.desk = desk;
        this.rig = rig;
        this.report = report;
        this.clues = clues;
    }

    /** From wherever the app is now. If the bug does not show, {@code notes} is told how the model's run ended. */
    Optional<Lead> search(@Nullable Crash latest, List<Step> recorded, List<String> notes) {
        String goal =
                "Reproduce this bug in " + report.app() + ", which has just been opened, in as few steps as you can: "
                        + report.description()
                        + "\nStay in that app. Leave alone whatever could do lasting harm, such as a factory reset, an account, a"
                        + " purchase or a call. Pitwall watches for the bug and ends the run when it shows.";
        Task task = Task.of(
                        Task.Kind.GOAL, goal, desk.options().withMaxSteps(Math.min(MOST_STEPS, report.maxActions())))
                .withContext(context(latest, recorded))
                .about(report.app())
                .onDisplay(report.display())
                .until(() -> sighting().map(sign -> "Saw " + sign.describe()));
        Outcome outcome = desk.runHeld(task, rig.session(), rig.scope());
        rig.scope().check();
        List<Step> steps = AgentSteps.of(outcome.actions());
        outcome.actions()
                .forEach(action -> action.secrets().forEach(rig.session().memory()::giveSecret));
        if (Step.secretsOf(steps).stream()
                .anyMatch(name -> rig.session().memory().secret(name).isEmpty())) {
            notes.add("The model tapped a password on keys that could not be read, so its steps cannot be repeated.");
            return Optional.empty();
        }
        if (steps.stream().anyMatch(step -> step.tool().equals(Step.VEHICLE_SET))) {
            rig.mayBeInjected();
        }
        Optional<Lead> lead = sighting()
                .filter(sign -> report.sign() != null || isDescribed(steps))
                .map(sign -> new Lead(steps, sign, null));
        if (lead.isEmpty()) {
            notes.add("The model did not bring it about, so the explorer took over. " + outcome.describe());
        }
        return lead;
    }

    private Optional<Sign> sighting() {
        Sign sign = report.sign();
        if (sign == null || (sign instanceof Sign.Crashed crashed && crashed.needsInput())) {
            rig.probe(report.display());
        }
        rig.catchUp();
        if (sign == null) {
            return rig.appCrash().map(crash -> new Sign.Crashed(crash.signature(), null));
        }
        return new Lookout(rig, sign, report.display()).showsNow() ? Optional.of(sign) : Optional.empty();
    }

    private boolean isDescribed(List<Step> steps) {
        String done = steps.stream().map(Step::describe).collect(Collectors.joining("\n"));
        return rig.appCrash().filter(crash -> clues.describe(crash, done, "")).isPresent();
    }

    private String context(@Nullable Crash latest, List<Step> recorded) {
        List<String> lines = new ArrayList<>();
        if (latest != null) {
            lines.add((report.crash() == null ? "The app's latest crash, which may be this bug: " : "The crash: ")
                    + latest.headline());
            latest.stack().lines().limit(STACK_LINES).forEach(lines::add);
        }
        if (!recorded.isEmpty()) {
            lines.add("What was done before it:");
            recorded.stream().filter(step -> !step.isWait()).map(Step::describe).forEach(lines::add);
        }
        return Masking.mask(String.join("\n", lines));
    }
}
