package dev.pitwall.repro.explore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.monitor.attempt.AppOutcome;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.screen.Page;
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

/** Moves about an app, one look for each action, and keeps the map and the hunches up to date. */
final class AppNavigator {
    private static final int LOOKS_AT_A_LOADING_SCREEN = 4;
    private static final Duration WHILE_LOADING = Duration.ofMillis(400);

    private final AppDriver driver;
    private final ScriptPlayer player;
    private final Script blank;
    private final int display;
    private final AppMap map;
    private final Hypotheses hypotheses;
    private final AvailableActions offers;
    private final SystemEvents surroundings;
    private final List<ControlUse> moves = new ArrayList<>();
    private final BitSet switchedOn = new BitSet();
    private final Set<String> gaps = new LinkedHashSet<>();
    private final Set<String> restless = new HashSet<>();
    private Map<String, AvailableAction> offered = Map.of();
    private @Nullable Page page;
    private @Nullable BackStack start;
    private @Nullable BackStack position;
    private int actions;
    private int unprovenInARow;

    AppNavigator(AppDriver driver, ScriptPlayer player, Explorer.Brief brief, AppMap map, Hypotheses hypotheses) {
        this.driver = driver;
        this.player = player;
        this.blank = brief.blank();
        this.display = blank.display();
        this.map = map;
        this.hypotheses = hypotheses;
        this.offers = new AvailableActions(driver, brief.keywords());
        this.surroundings = new SystemEvents(blank.app(), brief.keywords(), brief.mayVaryVehicle());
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
    Optional<Page> page() {
        return Optional.ofNullable(page);
    }

    /** Since the last restart. */
    List<ControlUse> moves() {
        return moves;
    }

    int switchesOn() {
        return (int) map.controls().stream()
                .filter(control -> control.kind == AvailableAction.Kind.SWITCH && switchedOn.get(control.id))
                .count();
    }

    int actions() {
        return actions;
    }

    Coverage coverage() {
        List<Control> shown = map.controls().stream()
                .filter(control -> control.kind.isOnScreen())
                .toList();
        int tried = (int) shown.stream().filter(control -> control.uses > 0).count();
        return new Coverage(
                actions,
                map.places().size(),
                shown.size(),
                tried,
                List.copyOf(offers.avoided()),
                page == null ? null : page.tree().describeFront(),
                List.copyOf(gaps));
    }

    /** Throws if the app cannot be started. */
    void restart() {
        actions++;
        player.setUp(blank).ifPresent(ended -> {
            throw new PitwallException(ErrorCode.DEVICE_REFUSED, ended.describe());
        });
        moves.clear();
        switchedOn.clear();
        surroundings.reset();
        map.forgetRecentExits();
        hypotheses.observe(new Hypothesis.Event(null, new BitSet()));
        position = look().map(view -> new BackStack(view, null)).orElse(null);
        start = position == null ? start : position;
    }

    /** Hears all that the moves since the last restart led to, and notes what could hide a bug among them. */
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
            if (control.kind == AvailableAction.Kind.SWITCH) {
                ways.putIfAbsent(
                        control.place,
                        route.stream()
                                .flatMap(onTheWay -> onTheWay.steps.stream())
                                .toList());
            }
        });
        return List.copyOf(ways.values());
    }

    /** Uses a control, unless it is not on the screen. */
    boolean use(Control control) {
        BackStack from = position;
        AvailableAction offer = offered.get(control.key);
        if (from == null || offer == null || from.view().place != control.place) {
            return false;
        }
        String before = page == null ? "" : page.prose();
        List<Step> steps = offer.steps().get().stream()
                .map(step -> step.onDisplay(display, driver.catalogue()))
                .toList();
        control.steps = control.uses++ == 0 ? steps : control.steps;
        moves.add(new ControlUse(control, steps));
        if (!carryOut(control, steps) && control.kind == AvailableAction.Kind.VEHICLE) {
            // Part of the state may have been set, and no move would say so.
            position = null;
            return true;
        }
        Optional<ScreenState> to = look();
        if (to.isPresent()) {
            map.connect(from, control, to.get());
            AvailableAction after = to.get().place == control.place ? offered.get(control.key) : null;
            control.holdsState |= after != null && !after.face().equals(offer.face()) && control.uses == 1;
            control.changedSomething |= to.get() != from.view()
                    || !before.equals(requireNonNull(page).prose());
        }
        position = to.map(from::at).orElse(null);
        hypotheses.observe(new Hypothesis.Event(control, (BitSet) switchedOn.clone()));
        return true;
    }

    /** False if the device or the gate refused. */
    private boolean carryOut(Control control, List<Step> steps) {
        try {
            for (Step step : steps) {
                actions++;
                Bounds bounds = step.bounds();
                driver.act(bounds == null ? step : step.aimedAt(bounds));
            }
            if (control.kind == AvailableAction.Kind.VEHICLE) {
                surroundings.flip(control.key);
            }
            return true;
        } catch (PitwallException e) {
            if (!ScriptPlayer.isRefusal(e)) {
                throw e;
            }
            // What this device will not do on one screen, it will not do on the next.
            map.controls().stream()
                    .filter(other -> other.key.equals(control.key))
                    .forEach(other -> other.promise = 0);
            moves.remove(moves.size() - 1);
            if (control.kind == AvailableAction.Kind.VEHICLE) {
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
        List<AvailableAction> all = new ArrayList<>(offers.on(page));
        all.addAll(surroundings.offers());
        offered =
                all.stream().collect(Collectors.toMap(AvailableAction::key, offer -> offer, (first, second) -> first));
        ScreenState view =
                map.locate(page, all, moves.stream().map(move -> move.control).toList());

        for (Control control : view.controls) {
            boolean on = !requireNonNull(offered.get(control.key)).face().equals(control.firstFace);
            switchedOn.set(control.id, on);
        }
        map.controls().stream()
                .filter(control -> control.kind == AvailableAction.Kind.VEHICLE)
                .forEach(control -> switchedOn.set(control.id, surroundings.holds(control.key)));
        return Optional.of(view);
    }

    /** Gives a screen that is loading a little time, unless it has been seen to stay that way. */
    private @Nullable Page settledPage() {
        Page now = driver.look(display).map(Page::new).orElse(null);
        for (int looks = 1;
                now != null && driver.showsApp(now.tree()) && now.seemsUnfinished() && !restless.contains(now.title());
                looks++) {
            if (looks == LOOKS_AT_A_LOADING_SCREEN) {
                restless.add(now.title());
                break;
            }
            driver.pause(WHILE_LOADING.multipliedBy(looks));
            player.allowForLoading(WHILE_LOADING.multipliedBy(looks));
            now = driver.look(display).map(Page::new).orElse(null);
        }
        return now;
    }
}
