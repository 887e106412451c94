package dev.pitwall.repro.explore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.crash.attempt.AppOutcome;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.repro.play.Player;
import dev.pitwall.repro.play.Rig;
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
final class Walk {
    private static final int LOOKS_AT_A_LOADING_SCREEN = 4;
    private static final Duration WHILE_LOADING = Duration.ofMillis(400);

    private final Rig rig;
    private final Player player;
    private final Script blank;
    private final int display;
    private final AppMap map;
    private final Hunches hunches;
    private final Offers offers;
    private final Surroundings surroundings;
    private final List<Move> moves = new ArrayList<>();
    private final BitSet switchedOn = new BitSet();
    private final Set<String> gaps = new LinkedHashSet<>();
    private final Set<String> restless = new HashSet<>();
    private Map<String, Offer> offered = Map.of();
    private @Nullable Page page;
    private @Nullable Position start;
    private @Nullable Position position;
    private int actions;
    private int unprovenInARow;

    Walk(Rig rig, Player player, Explorer.Brief brief, AppMap map, Hunches hunches) {
        this.rig = rig;
        this.player = player;
        this.blank = brief.blank();
        this.display = blank.display();
        this.map = map;
        this.hunches = hunches;
        this.offers = new Offers(rig, brief.clues());
        this.surroundings = new Surroundings(blank.app(), brief.clues(), brief.mayVaryVehicle());
    }

    /** Where the app is; nowhere if it has crashed, been left, or gives no UI tree. */
    Optional<Position> position() {
        return Optional.ofNullable(position);
    }

    Position start() {
        return requireNonNullElse(
                start, new Position(new View(new Place("", null), Set.of(), Set.of(), List.of()), null));
    }

    /** The last thing seen, in the app or not. */
    Optional<Page> page() {
        return Optional.ofNullable(page);
    }

    /** Since the last restart. */
    List<Move> moves() {
        return moves;
    }

    int switchesOn() {
        return (int) map.controls().stream()
                .filter(control -> control.kind == Offer.Kind.SWITCH && switchedOn.get(control.id))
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
        hunches.observe(new Hunch.Event(null, new BitSet()));
        position = look().map(view -> new Position(view, null)).orElse(null);
        start = position == null ? start : position;
    }

    /** Hears all that the moves since the last restart led to, and notes what could hide a bug among them. */
    void examine() {
        AppOutcome outcome = rig.examine();
        if (outcome instanceof AppOutcome.Failed || outcome instanceof AppOutcome.Unknown) {
            gaps.add(outcome.describe());
        }
        unprovenInARow = outcome instanceof AppOutcome.Unknown ? unprovenInARow + 1 : 0;
        Player.requireFewUnproven(unprovenInARow, outcome.describe());
    }

    /** The shortest known way from a clean start to each screen that has a switch. */
    List<List<Step>> waysToSwitches() {
        Map<Place, List<Step>> ways = new LinkedHashMap<>();
        start().routes(true).forEach((control, route) -> {
            if (control.kind == Offer.Kind.SWITCH) {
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
        Position from = position;
        Offer offer = offered.get(control.key);
        if (from == null || offer == null || from.view().place != control.place) {
            return false;
        }
        String before = page == null ? "" : page.prose();
        List<Step> steps = offer.steps().get().stream()
                .map(step -> step.onDisplay(display))
                .toList();
        control.steps = control.uses++ == 0 ? steps : control.steps;
        moves.add(new Move(control, steps));
        if (!carryOut(control, steps) && control.kind == Offer.Kind.VEHICLE) {
            // Part of the state may have been set, and no move would say so.
            position = null;
            return true;
        }
        Optional<View> to = look();
        if (to.isPresent()) {
            map.connect(from, control, to.get());
            Offer after = to.get().place == control.place ? offered.get(control.key) : null;
            control.holdsState |= after != null && !after.face().equals(offer.face()) && control.uses == 1;
            control.changedSomething |= to.get() != from.view()
                    || !before.equals(requireNonNull(page).prose());
        }
        position = to.map(from::at).orElse(null);
        hunches.observe(new Hunch.Event(control, (BitSet) switchedOn.clone()));
        return true;
    }

    /** False if the device or the gate refused. */
    private boolean carryOut(Control control, List<Step> steps) {
        try {
            for (Step step : steps) {
                actions++;
                Bounds bounds = step.bounds();
                rig.act(bounds == null ? step : step.aimedAt(bounds));
            }
            if (control.kind == Offer.Kind.VEHICLE) {
                surroundings.flip(control.key);
            }
            return true;
        } catch (PitwallException e) {
            if (!Player.isRefusal(e)) {
                throw e;
            }
            // What this device will not do on one screen, it will not do on the next.
            map.controls().stream()
                    .filter(other -> other.key.equals(control.key))
                    .forEach(other -> other.promise = 0);
            moves.remove(moves.size() - 1);
            if (control.kind == Offer.Kind.VEHICLE) {
                gaps.add("The vehicle state \"" + control.key + "\" could not be tried. " + e.getMessage());
            }
            return false;
        }
    }

    private Optional<View> look() {
        page = settledPage();
        if (page == null || !rig.showsApp(page.tree())) {
            // A frozen app gives no tree, and raises its ANR only when it is sent something.
            if (rig.probe(display) && page == null && rig.appCrash().isEmpty()) {
                gaps.add("A screen gave no UI tree, and was not searched. " + rig.whyNoTree());
            }
            return Optional.empty();
        }
        List<Offer> all = new ArrayList<>(offers.on(page));
        all.addAll(surroundings.offers());
        offered = all.stream().collect(Collectors.toMap(Offer::key, offer -> offer, (first, second) -> first));
        View view =
                map.locate(page, all, moves.stream().map(move -> move.control).toList());

        for (Control control : view.controls) {
            boolean on = !requireNonNull(offered.get(control.key)).face().equals(control.firstFace);
            switchedOn.set(control.id, on);
        }
        map.controls().stream()
                .filter(control -> control.kind == Offer.Kind.VEHICLE)
                .forEach(control -> switchedOn.set(control.id, surroundings.holds(control.key)));
        return Optional.of(view);
    }

    /** Gives a screen that is loading a little time, unless it has been seen to stay that way. */
    private @Nullable Page settledPage() {
        Page now = rig.look(display).map(Page::new).orElse(null);
        for (int looks = 1;
                now != null && rig.showsApp(now.tree()) && now.seemsUnfinished() && !restless.contains(now.title());
                looks++) {
            if (looks == LOOKS_AT_A_LOADING_SCREEN) {
                restless.add(now.title());
                break;
            }
            rig.pause(WHILE_LOADING.multipliedBy(looks));
            player.allowForLoading(WHILE_LOADING.multipliedBy(looks));
            now = rig.look(display).map(Page::new).orElse(null);
        }
        return now;
    }
}
