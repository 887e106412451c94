package dev.pitwall.repro.explore;

import dev.pitwall.crash.Crash;
import dev.pitwall.repro.script.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves since the last clean start that brought the bug about, and what the map knows that could shorten them. */
public final class FailingPath {
    private final BackStack start;
    private final List<ControlUse> moves;
    private final List<Hypotheses.Suspect> suspects;
    private final @Nullable Crash crash;

    FailingPath(BackStack start, List<ControlUse> moves, List<Hypotheses.Suspect> suspects, @Nullable Crash crash) {
        this.start = start;
        this.moves = List.copyOf(moves);
        this.suspects = suspects;
        this.crash = crash;
    }

    public Optional<Crash> crash() {
        return Optional.ofNullable(crash);
    }

    public List<ControlUse> moves() {
        return moves;
    }

    /** Exactly what was done. */
    public List<Step> steps() {
        return moves.stream().flatMap(move -> move.steps.stream()).toList();
    }

    /**
     * Sets of moves that may be all that it takes: the likeliest recipe, then the uses of the most suspected controls,
     * twice as many each time.
     */
    public List<List<ControlUse>> guesses() {
        Map<Control, Double> blame = new LinkedHashMap<>();
        suspects.forEach(suspect -> suspect.recipe().stream()
                .distinct()
                .forEach(control -> blame.merge(control, suspect.weight(), Double::sum)));
        List<Control> ranked = blame.keySet().stream()
                .sorted(Comparator.comparing(blame::get).reversed())
                .toList();
        List<List<ControlUse>> guesses = new ArrayList<>();
        suspects.stream().limit(1).forEach(best -> guesses.add(movesFor(best.recipe())));
        for (int count = 2; count < 2 * ranked.size(); count *= 2) {
            List<Control> kept = ranked.subList(0, Math.min(count, ranked.size()));
            guesses.add(moves.stream()
                    .filter(move -> kept.stream().anyMatch(move::uses))
                    .toList());
        }
        return guesses;
    }

    /** Steps for only these moves, with the shortest known way from each to the next. */
    public List<Step> routed(List<ControlUse> kept) {
        List<Step> steps = new ArrayList<>();
        BackStack at = start;
        for (ControlUse move : kept) {
            // Vehicle state is the same from every screen; only as the last move may it need its own.
            boolean anywhere = move.control.kind == AvailableAction.Kind.VEHICLE && move != kept.get(kept.size() - 1);
            if (!anywhere) {
                for (Control onTheWay : at.routes(true).getOrDefault(move.control, List.of())) {
                    steps.addAll(
                            onTheWay.goesBack && onTheWay.steps.isEmpty() ? List.of(Step.key("BACK")) : onTheWay.steps);
                    at = at.after(onTheWay, true);
                }
                at = (at.view().controls.contains(move.control) ? at : at.at(viewOf(move.control)))
                        .after(move.control, true);
            }
            steps.addAll(move.steps);
        }
        return steps;
    }

    private static ScreenState viewOf(Control control) {
        return control.place.views.stream()
                .filter(view -> view.controls.contains(control))
                .findFirst()
                .orElseThrow();
    }

    /** A control's second use may have other steps than its first, as when Play has become Pause. */
    private List<ControlUse> movesFor(List<Control> recipe) {
        List<ControlUse> unused = new ArrayList<>(moves);
        List<ControlUse> chosen = new ArrayList<>();
        for (Control control : recipe) {
            unused.stream().filter(move -> move.uses(control)).findFirst().ifPresent(move -> {
                unused.remove(move);
                chosen.add(new ControlUse(control, move.steps));
            });
        }
        return chosen;
    }
}
