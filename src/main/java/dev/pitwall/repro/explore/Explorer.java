package dev.pitwall.repro.explore;

import dev.pitwall.crash.Crash;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.play.ConditionWatch;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.screen.Page;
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
 * Searches an app for a bug. It maps the screens as it meets them, keeps a great many guesses at the bug's recipe,
 * and at each turn does whatever tests the likeliest of them for the fewest actions. It is deterministic.
 */
public final class Explorer {
    /** Keeps what has to be shortened afterwards short. */
    private static final int MAX_RUN = 150;

    private static final int FAILED_STARTS = 3;

    private final AppDriver driver;
    private final Brief brief;
    private final Consumer<Coverage> progress;
    private final Hypotheses hypotheses;
    private final Planner planner;
    private final AppNavigator walk;
    private final Deque<Control> route = new ArrayDeque<>();
    private final Set<String> otherBugs = new HashSet<>();

    /**
     * What to look for.
     *
     * @param blank a script with no steps: the app, its setup, and the bug if its sign is known. With no sign, the bug
     *     is whichever crash of the app the clues describe
     */
    public record Brief(Script blank, ReportKeywords keywords, boolean mayVaryVehicle) {}

    public Explorer(AppDriver driver, ScriptPlayer player, Brief brief, Consumer<Coverage> progress) {
        this.driver = driver;
        this.brief = brief;
        this.progress = progress;
        AppMap map = new AppMap(brief.keywords());
        this.hypotheses = new Hypotheses(brief.keywords().sayItIsRare());
        this.planner = new Planner(map, hypotheses, brief.keywords());
        this.walk = new AppNavigator(driver, player, brief, map, hypotheses);
    }

    public Coverage coverage() {
        return walk.coverage();
    }

    public List<List<Step>> waysToSwitches() {
        return walk.waysToSwitches();
    }

    /** Searches until it has taken {@code budget} actions in all. Called again, it goes on with what it has learnt. */
    public Optional<FailingPath> search(int budget) {
        boolean restart = true;
        int failedStarts = 0;
        route.clear();
        while (walk.actions() < budget && failedStarts < FAILED_STARTS) {
            if (restart) {
                walk.restart();
                failedStarts = walk.position().isEmpty() ? failedStarts + 1 : 0;
                restart = false;
            } else if (route.isEmpty()) {
                Optional<Planner.Plan> plan = planner.next(
                        walk.position().orElseThrow(),
                        walk.start(),
                        walk.moves().isEmpty(),
                        walk.switchesOn());
                if (plan.isEmpty()) {
                    break;
                }
                route.addAll(plan.get().route());
                route.add(plan.get().target());
                restart = plan.get().restart() && !walk.moves().isEmpty();
            } else {
                advance();
            }
            boolean lost = walk.position().isEmpty();
            boolean abandoned =
                    lost || appCrashed() || (route.isEmpty() && walk.moves().size() >= MAX_RUN);
            Optional<FailingPath> found = discovery(restart || abandoned || walk.actions() >= budget);
            if (found.isPresent()) {
                return found;
            }
            if (abandoned) {
                blameLastMove(lost);
                restart = true;
            }
            progress.accept(walk.coverage());
        }
        if (walk.position().isPresent()) {
            driver.awaitCrash(driver.usualWatchTime());
        }
        return discovery(true);
    }

    private void advance() {
        Control target = route.getLast();
        if (!walk.use(route.remove())) {
            target.misses++;
            route.clear();
        }
    }

    /** A control that leaves the app or crashes it in some other way is not worth a restart every time. */
    private void blameLastMove(boolean lost) {
        if (!route.isEmpty()) {
            route.getLast().misses++;
            route.clear();
        }
        List<ControlUse> moves = walk.moves();
        if (!moves.isEmpty() && (lost || appCrashed())) {
            Control last = moves.get(moves.size() - 1).control;
            last.promise *= appCrashed() ? 0.3 : last.uses == 1 ? 0 : 0.2;
        }
    }

    /** @param lastChance whether what has happened since the restart is about to be forgotten */
    private Optional<FailingPath> discovery(boolean lastChance) {

        if (lastChance) {
            walk.examine();
        }
        Expectation expectation = brief.blank().expect();
        if (expectation == null) {
            return driver.crashes().stream()
                    .filter(this::isDescribed)
                    .findFirst()
                    .map(this::discovered);
        }
        ConditionWatch watcher =
                new ConditionWatch(driver, expectation, brief.blank().display());
        boolean seen = watcher.heard()
                || walk.page().map(Page::tree).filter(watcher::shownIn).isPresent();
        return seen ? Optional.of(discovered(watcher.crash().orElse(null))) : Optional.empty();
    }

    private boolean isDescribed(Crash crash) {
        List<Control> used = walk.moves().stream().map(move -> move.control).toList();
        Control last = used.isEmpty() ? null : used.get(used.size() - 1);
        String scene = last == null ? "" : last.wording + "\n" + last.place.names();
        String before = used.stream().map(control -> control.wording).collect(Collectors.joining("\n"));
        boolean described = driver.isUnderTest(crash.process())
                && !otherBugs.contains(crash.signature())
                && brief.keywords().describe(crash, scene, before);
        if (!described) {
            otherBugs.add(crash.signature());
        }
        return described;
    }

    private FailingPath discovered(@Nullable Crash crash) {
        return new FailingPath(walk.start(), walk.moves(), hypotheses.suspects(), crash);
    }

    private boolean appCrashed() {
        return driver.appCrash().isPresent();
    }
}
