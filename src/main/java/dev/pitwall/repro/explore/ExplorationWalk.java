package dev.pitwall.repro.explore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.monitor.attempt.AppOutcome;
import dev.pitwall.repro.explore.AvailableAction.Kind;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Moves about an app, one look for each action, and keeps the map and the hypotheses up to date. */
final class ExplorationWalk {
    private static final int LOOKS_AT_A_LOADING_SCREEN = 4;
    private static final Duration WHILE_LOADING = Duration.ofMillis(400);

    private final AppDriver driver;
    private final ScriptPlayer player;
    private final Script emptyScript;
    private final int display;
    private final AppMap map;
    private final Hypotheses hypotheses;
    private final ActionFinder finder;
    private final InjectableEvents systemEvents;
    private final List<PerformedAction> moves = new ArrayList<>();
    private final BitSet switchedOn = new BitSet();
    private final Set<String> gaps = new LinkedHashSet<>();
    private final Set<String> neverLoaded = new HashSet<>();
    private Map<String, AvailableAction> availableNow = Map.of();
    private @Nullable ScreenModel page;
    private @Nullable BackStack start;
    private @Nullable BackStack position;
    private int actions;
    private int unprovenInARow;

    ExplorationWalk(AppDriver driver, ScriptPlayer player, Explorer.Goal goal, AppMap map, Hypotheses hypotheses) {
        this.driver = driver;
        this.player = player;
        this.emptyScript = goal.emptyScript();
        this.display = emptyScript.display();
        this.map = map;
        this.hypotheses = hypotheses;
        this.finder = new ActionFinder(driver, goal.keywords());
        this.systemEvents = new InjectableEvents(emptyScript.app(), goal.keywords(), goal.mayVaryVehicle());
    }

    /** Where the app is; nowhere if it has crashed, been left, or gives no UI tree. */
    Optional<BackStack> position() {
        return Optional.ofNullable(position);
    }

    BackStack start() {
        return requireNonNullElse(
                start, new BackStack(new ScreenState(new AppScreen("", null), Set.of(), Set.of(), List.of()), null));
    }

    /** The last thing seen, in the app or not. */
    Optional<ScreenModel> page() {
        return Optional.ofNullable(page);
    }

    /** Since the last restart. */
    List<PerformedAction> moves() {
        return moves;
    }

    int switchesOn() {
        return (int) map.controls().stream()
                .filter(control -> control.kind == Kind.SWITCH && switchedOn.get(control.id))
                .count();
    }

    int actions() {
        return actions;
    }

    /** Whether every control leads to where the search cannot follow, and all else has been tried. */
    boolean isShutOut() {
        return !gaps.isEmpty()
                && map.controls().stream()
                        .allMatch(control -> control.priority == 0 || (!control.kind.isOnScreen() && control.uses > 0));
    }

    Coverage coverage() {
        List<KnownAction> shown = map.controls().stream()
                .filter(control -> control.kind.isOnScreen())
                .toList();
        int tried = (int) shown.stream().filter(control -> control.uses > 0).count();
        return new Coverage(
                actions,
                map.screens().size(),
                shown.size(),
                tried,
                List.copyOf(finder.avoided()),
                page == null ? null : page.tree().describeFront(),
                List.copyOf(gaps));
    }

    /** Throws if the app cannot be started. */
    void restart() {
        actions++;
        player.setUp(emptyScript).ifPresent(ended -> {
            throw new PitwallException(ErrorCode.DEVICE_REFUSED, ended.describe());
        });
        moves.clear();
        switchedOn.clear();
        systemEvents.reset();
        map.forgetRecentExits();
        hypotheses.observe(new Hypothesis.Event(null, new BitSet()));
        position = look().map(state -> new BackStack(state, null)).orElse(null);
        start = position == null ? start : position;
    }

    /** Collects all that the moves since the last restart led to, and notes what could hide a bug among them. */
    void examine() {
        AppOutcome outcome = driver.examine();
        if (outcome instanceof AppOutcome.Failed || outcome instanceof AppOutcome.Unknown) {
            gaps.add(outcome.describe());
        }
        unprovenInARow = outcome instanceof AppOutcome.Unknown ? unprovenInARow + 1 : 0;
        ScriptPlayer.requireFewUnproven(unprovenInARow, outcome.describe());
    }

    /** The shortest known way from a clean start to each screen that has a switch. */
    List<List<Step>> waysToSwitches() {
        Map<AppScreen, List<Step>> ways = new LinkedHashMap<>();
        start().routes(true).forEach((control, route) -> {
            if (control.kind == Kind.SWITCH) {
                ways.putIfAbsent(
                        control.screen,
                        route.stream()
                                .flatMap(onTheWay -> onTheWay.steps.stream())
                                .toList());
            }
        });
        return List.copyOf(ways.values());
    }

    /** Uses a control, unless it is not on the screen. */
    boolean use(KnownAction control) {
        BackStack from = position;
        AvailableAction action = availableNow.get(control.key);
        if (from == null || action == null || from.state().screen != control.screen) {
            return false;
        }
        String before = page == null ? "" : page.prose();
        List<Step> steps = action.steps().get().stream()
                .map(step -> step.onDisplay(display, driver.catalogue()))
                .toList();
        control.steps = control.uses++ == 0 ? steps : control.steps;
        moves.add(new PerformedAction(control, steps));
        if (!carryOut(control, steps) && control.kind == Kind.VEHICLE) {
            // Part of the state may have been set, and no move would say so.
            position = null;
            return true;
        }
        Optional<ScreenState> to = look();
        if (to.isPresent()) {
            map.connect(from, control, to.get());
            AvailableAction after = to.get().screen == control.screen ? availableNow.get(control.key) : null;
            control.holdsState |= after != null && !after.shownState().equals(action.shownState()) && control.uses == 1;
            control.changedSomething |= to.get() != from.state()
                    || !before.equals(requireNonNull(page).prose());
        }
        position = to.map(from::at).orElse(null);
        hypotheses.observe(new Hypothesis.Event(control, (BitSet) switchedOn.clone()));
        return true;
    }

    /** False if the device or the gate refused. */
    private boolean carryOut(KnownAction control, List<Step> steps) {
        try {
            for (Step step : steps) {
                actions++;
                Bounds bounds = step.bounds();
                driver.act(bounds == null ? step : step.aimedAt(bounds));
            }
            if (control.kind == Kind.VEHICLE) {
                systemEvents.flip(control.key);
            }
            return true;
        } catch (PitwallException e) {
            if (!ScriptPlayer.isRefusal(e)) {
                throw e;
            }
            // What this device will not do on one screen, it will not do on the next.
            map.controls().stream()
                    .filter(other -> other.key.equals(control.key))
                    .forEach(other -> other.priority = 0);
            moves.remove(moves.size() - 1);
            if (control.kind == Kind.VEHICLE) {
                gaps.add("The vehicle state \"" + control.key + "\" could not be tried. " + e.getMessage());
            }
            return false;
        }
    }

    private Optional<ScreenState> look() {
        page = settledPage();
        if (page == null || !driver.showsApp(page.tree())) {
            // A frozen app gives no tree, and raises its ANR only when it is sent something.
            if (driver.probe(display) && page == null && driver.appCrash().isEmpty()) {
                gaps.add("A screen gave no UI tree, and was not searched. " + driver.whyNoTree());
            }
            return Optional.empty();
        }
        List<AvailableAction> all = new ArrayList<>(finder.on(page));
        all.addAll(systemEvents.available());
        availableNow = all.stream()
                .collect(Collectors.toMap(AvailableAction::key, action -> action, (first, second) -> first));
        ScreenState state =
                map.locate(page, all, moves.stream().map(move -> move.control).toList());

        for (KnownAction control : state.controls) {
            boolean on =
                    !requireNonNull(availableNow.get(control.key)).shownState().equals(control.initialState);
            switchedOn.set(control.id, on);
        }
        map.controls().stream()
                .filter(control -> control.kind == Kind.VEHICLE)
                .forEach(control -> switchedOn.set(control.id, systemEvents.holds(control.key)));
        return Optional.of(state);
    }

    /** Gives a screen that is loading a little time, unless it has been seen to stay that way. */
    private @Nullable ScreenModel settledPage() {
        ScreenModel now = driver.look(display).map(ScreenModel::new).orElse(null);
        for (int looks = 1;
                now != null
                        && driver.showsApp(now.tree())
                        && now.seemsUnfinished()
                        && !neverLoaded.contains(now.title());
                looks++) {
            if (looks == LOOKS_AT_A_LOADING_SCREEN) {
                neverLoaded.add(now.title());
                break;
            }
            driver.pause(WHILE_LOADING.multipliedBy(looks));
            player.allowForLoading(WHILE_LOADING.multipliedBy(looks));
            now = driver.look(display).map(ScreenModel::new).orElse(null);
        }
        return now;
    }
}
