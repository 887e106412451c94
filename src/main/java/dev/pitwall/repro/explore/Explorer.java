package dev.pitwall.repro.explore;

import dev.pitwall.crash.Crash;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.play.ConditionWatch;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.script.Expectation;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Searches an app for a bug. It maps the screens as it meets them, keeps a great many guesses at the bug's sequence,
 * and at each turn does whatever tests the likeliest of them for the fewest actions. It is deterministic.
 */
public final class Explorer {
    /** Keeps what has to be shortened afterwards short. */
    private static final int MAX_RUN_MOVES = 150;

    private static final int FAILED_STARTS = 3;

    private final AppDriver driver;
    private final Goal goal;
    private final Consumer<Coverage> progress;
    private final Hypotheses hypotheses;
    private final ActionPlanner planner;
    private final ExplorationWalk navigator;
    private final Deque<KnownAction> route = new ArrayDeque<>();
    private final Set<String> otherBugs = new HashSet<>();

    /**
     * What to look for.
     *
     * @param emptyScript a script with no steps: the app, its setup, and the bug if its failure condition is known. With none, the bug
     *     is whichever crash of the app the report's keywords describe
     */
    public record Goal(Script emptyScript, ReportKeywords keywords, boolean mayVaryVehicle) {}

    public Explorer(AppDriver driver, ScriptPlayer player, Goal goal, Consumer<Coverage> progress) {
        this.driver = driver;
        this.goal = goal;
        this.progress = progress;
        AppMap map = new AppMap(goal.keywords());
        this.hypotheses = new Hypotheses(goal.keywords().sayIntermittent());
        this.planner = new ActionPlanner(map, hypotheses, goal.keywords());
        this.navigator = new ExplorationWalk(driver, player, goal, map, hypotheses);
    }

    public Coverage coverage() {
        return navigator.coverage();
    }

    public List<List<Step>> waysToSwitches() {
        return navigator.waysToSwitches();
    }

    /** Searches until it has taken {@code budget} actions in all. Called again, it goes on with what it has learnt. */
    public Optional<FailingPath> search(int budget) {
        boolean restart = true;
        int failedStarts = 0;
        route.clear();
        while (navigator.actions() < budget && failedStarts < FAILED_STARTS && !navigator.isShutOut()) {
            if (restart) {
                navigator.restart();
                failedStarts = navigator.position().isEmpty() ? failedStarts + 1 : 0;
                restart = false;
            } else if (route.isEmpty()) {
                Optional<ActionPlanner.Plan> plan = planner.next(
                        navigator.position().orElseThrow(),
                        navigator.start(),
                        navigator.moves().isEmpty(),
                        navigator.switchesOn());
                if (plan.isEmpty()) {
                    break;
                }
                route.addAll(plan.get().route());
                route.add(plan.get().target());
                restart = plan.get().restart() && !navigator.moves().isEmpty();
            } else {
                advance();
            }
            boolean lost = navigator.position().isEmpty();
            boolean abandoned = lost
                    || appCrashed()
                    || (route.isEmpty() && navigator.moves().size() >= MAX_RUN_MOVES);
            Optional<FailingPath> found = failingPath(restart || abandoned || navigator.actions() >= budget);
            if (found.isPresent()) {
                return found;
            }
            if (abandoned) {
                penaliseLastMove(lost);
                restart = true;
            }
            progress.accept(navigator.coverage());
        }
        if (navigator.position().isPresent()) {
            driver.awaitCrash(driver.usualWatchTime());
        }
        return failingPath(true);
    }

    private void advance() {
        KnownAction target = route.getLast();
        if (!navigator.use(route.remove())) {
            target.misses++;
            route.clear();
        }
    }

    /** A control that leaves the app or crashes it in some other way is not worth a restart every time. */
    private void penaliseLastMove(boolean lost) {
        if (!route.isEmpty()) {
            route.getLast().misses++;
            route.clear();
        }
        List<PerformedAction> moves = navigator.moves();
        if (!moves.isEmpty() && (lost || appCrashed())) {
            KnownAction last = moves.get(moves.size() - 1).control;
            last.priority *= appCrashed() ? 0.3 : last.uses == 1 ? 0 : 0.2;
        }
    }

    /** @param lastChance whether what has happened since the restart is about to be forgotten */
    private Optional<FailingPath> failingPath(boolean lastChance) {

        if (lastChance) {
            navigator.examine();
        }
        Expectation expectation = goal.emptyScript().expect();
        if (expectation == null) {
            return driver.crashes().stream()
                    .filter(this::isDescribed)
                    .findFirst()
                    .map(this::discovered);
        }
        ConditionWatch watcher =
                new ConditionWatch(driver, expectation, goal.emptyScript().display());
        boolean seen = watcher.heard()
                || navigator
                        .page()
                        .map(ScreenModel::tree)
                        .filter(watcher::shownIn)
                        .isPresent();
        return seen ? Optional.of(discovered(watcher.crash().orElse(null))) : Optional.empty();
    }

    private boolean isDescribed(Crash crash) {
        List<KnownAction> used =
                navigator.moves().stream().map(move -> move.control).toList();
        KnownAction last = used.isEmpty() ? null : used.get(used.size() - 1);
        String context = last == null ? "" : last.wording + "\n" + last.screen.names();
        String before = used.stream().map(control -> control.wording).collect(Collectors.joining("\n"));
        boolean described = driver.isUnderTest(crash.process())
                && !otherBugs.contains(crash.signature())
                && goal.keywords().describe(crash, context, before);
        if (!described) {
            otherBugs.add(crash.signature());
        }
        return described;
    }

    private FailingPath discovered(@Nullable Crash crash) {
        return new FailingPath(navigator.start(), navigator.moves(), hypotheses.suspects(), crash);
    }

    private boolean appCrashed() {
        return driver.appCrash().isPresent();
    }
}
