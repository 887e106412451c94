package dev.pitwall.agent.loop;

import dev.pitwall.agent.AgentEvent;
import dev.pitwall.agent.AgentEvent.Judgement;
import dev.pitwall.agent.AgentEvent.Reflected;
import dev.pitwall.agent.Outcome;
import dev.pitwall.agent.Outcome.Ending;
import dev.pitwall.agent.Steering;
import dev.pitwall.agent.Task;
import dev.pitwall.agent.act.ToolMenu;
import dev.pitwall.agent.act.Toolbox;
import dev.pitwall.agent.see.AppWatch;
import dev.pitwall.agent.see.Lookout;
import dev.pitwall.agent.see.Sight;
import dev.pitwall.core.Excerpts;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Secrets;
import dev.pitwall.crash.Crash;
import dev.pitwall.crash.attempt.AppOutcome;
import dev.pitwall.model.Message;
import dev.pitwall.model.Picture;
import dev.pitwall.tools.SecretInput;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One task, step by step. */
final class Run {
    private static final int CLAIMS_HEARD = 2;
    private static final int STACK_SHOWN = 2000;
    private static final int STACK_KEPT = 20_000;
    private static final Set<Ending> MODELS_VERDICTS = Set.of(Ending.COMPLETED, Ending.FAILED, Ending.ANSWERED);

    private final Task task;
    private final Oracle oracle;
    private final Toolbox tools;
    private final Lookout lookout;
    private final AppWatch app;
    private final Steering steering;
    private final Consumer<AgentEvent> events;
    private final History history;
    private final Operator operator;
    private final Reflector reflector;
    private final LoopGuard guard;
    private final Budget budget;

    /** What the model is told once, with the next screen. */
    private final Set<String> news = new LinkedHashSet<>();

    private @Nullable Sight lastSight;
    /** Whether the latest action was one key of a password, which the screen may still show. */
    private boolean afterPasswordKey;

    private boolean pictureAskedFor;
    private int stepsTaken;
    private int claimsRejected;

    Run(
            Task task,
            Oracle oracle,
            Toolbox tools,
            Lookout lookout,
            AppWatch app,
            Steering steering,
            Consumer<AgentEvent> events) {
        this.task = task;
        this.oracle = oracle;
        this.tools = tools;
        this.lookout = lookout;
        this.app = app;
        this.steering = steering;
        this.events = event -> events.accept(event.withoutSecrets());
        history = new History(Briefing.task(task));
        operator = new Operator(task, oracle, history, tools.menu(), events);
        reflector = new Reflector(oracle, history);
        guard = new LoopGuard(task.options());
        budget = new Budget(task.options());
    }

    Outcome toItsEnd(Scope scope) {
        Optional<End> end = Optional.empty();
        try {
            while (end.isEmpty()) {
                if (steering.awaitTurn(scope)) {
                    personSteppedIn();
                }
                end = budget.spend(scope, this::step)
                        .filter(this::stands)
                        .or(() -> budget.exhausted(stepsTaken, oracle.spent()));
            }
            if (task.kind() == Task.Kind.TEST) {
                end = Optional.of(checkedAgainstTheApp(end.get(), scope));
            }
        } catch (RuntimeException e) {
            end = Optional.of(End.of(PitwallException.of(e), scope));
        }
        End why = end.get();
        return new Outcome(
                why.ending(),
                Secrets.hide(why.reason()),
                stepsTaken,
                budget.worked(),
                oracle.timeTaken(),
                oracle.spent(),
                tools.actions(),
                why.failure());
    }

    /** A test passes only if its app came to no harm, and harm is the better reason for one that failed. */
    private End checkedAgainstTheApp(End end, Scope scope) {
        boolean passed = end.ending().isSuccess();
        if (!passed && end.ending() != Ending.FAILED && end.ending() != Ending.STUCK) {
            return end;
        }
        AppOutcome outcome = app.examine(passed, scope);
        if (outcome instanceof AppOutcome.Crashed crashed) {
            return report(crashed.crash()).orElseThrow();
        }
        if (outcome instanceof AppOutcome.Failed) {
            return new End(Ending.CRASHED, outcome.describe());
        }
        return passed && outcome instanceof AppOutcome.Unknown
                ? new End(Ending.ERROR, "The test is inconclusive. " + outcome.describe())
                : end;
    }

    /** The model's own verdict does not, if a person added to the task while it was being checked. */
    private boolean stands(End end) {
        return !(MODELS_VERDICTS.contains(end.ending()) && steering.hasCorrections());
    }

    private Optional<End> step(Scope scope) {
        int step = stepsTaken + 1;
        Sight before = lastSight != null ? lastSight : lookout.look(scope);
        lastSight = before;
        publish(step, false, before);
        Optional<Decision> decision = steering.decide(scope, (corrections, choosing) -> {
            corrections.forEach(history::correct);
            return operator.decide(step, before, turn(step, before), choosing);
        });
        if (decision.isEmpty()) {
            personSteppedIn();
            return Optional.empty();
        }
        if (!(decision.get() instanceof Choice choice)) {
            return verdictOfTheDevice(true).or(() -> decision.map(End.class::cast));
        }
        news.clear();
        // A crash reaches the log a moment after the screen, often while the model is choosing.
        Optional<End> crashed = app.takeCrash(false).flatMap(this::report);
        if (crashed.isPresent()) {
            return crashed;
        }
        stepsTaken = step;
        if (choice.tool().equals(ToolMenu.FINISH)) {
            events.accept(decided(step, choice, before));
            return finish(step, choice, before, scope);
        }
        return act(step, choice, before, scope);
    }

    private AgentEvent.Decided decided(int step, Choice choice, Sight before) {
        Picture thumbnail =
                before.shot() == null || afterPasswordKey ? null : before.shot().picture();
        return new AgentEvent.Decided(
                step, choice.thought(), choice.tool(), choice.args(), choice.summary(), oracle.spent(), thumbnail);
    }

    /** Input is announced once it has been sent, since only then is it known whether it was a password. */
    private Toolbox.Result use(int step, Choice choice, Sight before, Scope scope) {
        AgentEvent.Decided decided = decided(step, choice, before);
        boolean input = Toolbox.mayEnterPassword(choice.tool());
        if (!input) {
            events.accept(decided);
        }
        try {
            return app.during(
                    choice.tool(),
                    choice.args(),
                    () -> tools.use(choice.tool(), choice.args(), before, app.apps(), scope));
        } finally {
            afterPasswordKey =
                    tools.secretInput().filter(SecretInput::singleKey).isPresent();
            if (input) {
                events.accept(tools.secretInput()
                        .map(secret -> asTyping(decided, secret))
                        .orElse(decided));
            }
        }
    }

    private static AgentEvent.Decided asTyping(AgentEvent.Decided step, SecretInput secret) {
        return new AgentEvent.Decided(
                step.step(),
                secret.singleKey() ? "" : step.thought(),
                "input_text",
                Json.object().put("text", secret.text()),
                "input_text " + Json.write(secret.text()),
                step.spent(),
                step.thumbnail());
    }

    private void publish(int step, boolean afterAction, Sight sight) {
        if (!afterPasswordKey) {
            lookout.publish(step, afterAction, sight);
        }
    }

    private Message.User turn(int step, Sight sight) {
        String errors = app.takeErrors();
        if (!errors.isEmpty()) {
            news.add("New errors in the app's log:\n" + Briefing.quoted(errors));
        }
        if (lookout.takeAbsence()) {
            news.add("The device dropped out and came back. It may have restarted.");
        }
        Optional<String> warning = guard.warning();
        String text = Stream.of(
                        "Step " + step + " of at most " + task.options().maxSteps() + ". " + sight.describe(),
                        String.join("\n\n", news),
                        reflector.guidance(),
                        warning.orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
        return new Message.User(text, oracle.picturesOf(pictureAskedFor || warning.isPresent(), sight));
    }

    private Optional<End> act(int step, Choice choice, Sight before, Scope scope) {
        Toolbox.Result result = use(step, choice, before, scope);
        pictureAskedFor = choice.tool().equals(ToolMenu.SCREENSHOT);
        Sight after = lookout.lookAfter(choice.tool(), scope);
        lastSight = after;
        boolean idle = Toolbox.isJudgedByScreen(choice.tool()) && after.print().matches(before.print());
        String text = result.text() + (idle && !result.failed() ? " The screen did not change." : "");
        events.accept(new AgentEvent.Acted(step, text, result.failed()));
        publish(step, true, after);
        Optional<End> decisive = verdictOfTheDevice(false);
        if (decisive.isPresent()) {
            return decisive;
        }
        Optional<Reflected> judged = task.options().reflector()
                ? announce(reflector.judge(step, choice, text, before, after, scope))
                : Optional.empty();
        boolean inVain = judged.filter(reflected -> reflected.outcome() == Judgement.FAILED)
                .isPresent();
        boolean progressed = guard.record(
                new LoopGuard.Move(result.identity(), before.print()),
                afterPasswordKey ? "a key of a password" : choice.summary(),
                !result.failed() && !idle && !inVain);
        String opinion = judged.map(reflected -> "\nThe reflector: " + reflected.outcome() + ". " + reflected.message())
                .orElse("");
        history.add(new History.Exchange(step, choice, text + opinion, result.failed(), progressed));
        return guard.verdict().map(reason -> new End(Ending.STUCK, reason));
    }

    private Optional<End> finish(int step, Choice choice, Sight sight, Scope scope) {
        String reason = choice.args().path("reason").asText(choice.thought());
        boolean completed = choice.args().path("status").asText().equalsIgnoreCase("completed");
        publish(step, true, sight);
        Optional<String> doubt =
                completed && task.options().reflector() ? doubt(step, reason, sight, scope) : Optional.empty();
        Optional<End> decisive = verdictOfTheDevice(true);
        if (decisive.isPresent() || doubt.isEmpty()) {
            return decisive.or(() -> Optional.of(new End(completed ? Ending.COMPLETED : Ending.FAILED, reason)));
        }
        String rejection = "The reflector did not accept the claim of success: " + doubt.get();
        events.accept(new AgentEvent.Acted(step, rejection, true));
        history.add(new History.Exchange(step, choice, rejection, true, false));
        lastSight = null;
        return ++claimsRejected < CLAIMS_HEARD ? Optional.empty() : Optional.of(new End(Ending.FAILED, rejection));
    }

    /** A claim that could not be checked is not accepted. */
    private Optional<String> doubt(int step, String claim, Sight sight, Scope scope) {
        Optional<Reflected> checked = announce(reflector.checkClaim(step, claim, sight, scope));
        return checked.isEmpty()
                ? Optional.of("its answer could not be read.")
                : checked.filter(reflected -> reflected.outcome() != Judgement.SUCCESS)
                        .map(Reflected::message);
    }

    private Optional<Reflected> announce(Optional<Reflected> judgement) {
        events.accept(judgement
                .<AgentEvent>map(view -> afterPasswordKey
                        ? new Reflected(view.step(), view.outcome(), "A key of a password.", "", "")
                        : view)
                .orElseGet(() -> new AgentEvent.Noted("The reflector's answer could not be read.")));
        return judgement;
    }

    /** Evidence that outranks whatever the model says. */
    private Optional<End> verdictOfTheDevice(boolean lastChance) {
        Optional<Crash> crash = app.takeCrash(lastChance);
        Optional<String> met = task.until().get();
        return met.map(reason -> new End(Ending.CONDITION_MET, reason)).or(() -> crash.flatMap(this::report));
    }

    /** Tells the person and the model; only a test ends of it. */
    private Optional<End> report(Crash crash) {
        String headline = "The app under test crashed: " + crash.headline() + ".";
        String stack = Excerpts.clip(crash.stack(), STACK_KEPT);
        events.accept(new AgentEvent.Crashed(headline, stack));
        news.add(headline + "\n" + Briefing.quoted(Excerpts.clip(Masking.mask(stack), STACK_SHOWN)));
        return task.kind() == Task.Kind.TEST ? Optional.of(new End(Ending.CRASHED, headline)) : Optional.empty();
    }

    private void personSteppedIn() {
        lastSight = null;
        guard.forgive();
        news.add("The engineer stepped in, and may have used the screen.");
    }
}
