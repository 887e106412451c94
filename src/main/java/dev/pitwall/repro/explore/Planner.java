package dev.pitwall.repro.explore;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Chooses what to do next: whatever is worth most for the actions that it takes to get there. */
final class Planner {
    private static final double RESTART_COST = 2.5;
    private static final double DOOR = 0.6;
    private static final double DOOR_TO_THE_UNMET = 3;

    private final AppMap map;
    private final Hypotheses hypotheses;
    private final ReportKeywords keywords;

    /** The controls to use, of which the last is the point, and whether to restart the app first. */
    record Plan(boolean restart, List<Control> route, Control target, double score) {}

    Planner(AppMap map, Hypotheses hypotheses, ReportKeywords keywords) {
        this.map = map;
        this.hypotheses = hypotheses;
        this.keywords = keywords;
    }

    /**
     * Nothing, if there is nothing left that could be tried.
     *
     * @param switchesOn how much a restart would undo
     */
    Optional<Plan> next(BackStack here, BackStack start, boolean justRestarted, int switchesOn) {
        hypotheses.revise(map.controls());
        double door = hypotheses.unit() * (DOOR + DOOR_TO_THE_UNMET * keywords.unmet());
        double[] votes = hypotheses.votes();
        double[] votesAfresh = hypotheses.votesAfterRestart();
        Map<Control, List<Control>> fromHere = here.routes(false);
        Map<Control, List<Control>> fromStart = start.routes(true);
        List<Plan> plans = new ArrayList<>();
        for (Control control : map.controls()) {
            double trust = Math.pow(0.4, control.misses);
            double discovery = door * control.asDoor();
            List<Control> route = fromHere.get(control);
            boolean routed = route != null && (control.misses == 0 || route.isEmpty());
            if (route != null) {
                double worth = (votes[control.id] + discovery) * (route.isEmpty() ? 1 : trust);
                plans.add(new Plan(false, route, control, worth / cost(route, control)));
            }
            if (!justRestarted || !routed) {
                // A control that only shows in some state is reached the way that it was reached before.
                List<Control> afresh =
                        control.misses == 0 && fromStart.containsKey(control) ? fromStart.get(control) : wayTo(control);
                double worth = (votesAfresh[control.id] + discovery) * trust * (control.misses == 1 ? 2 : 1);
                plans.add(new Plan(true, afresh, control, worth / (RESTART_COST + switchesOn + cost(afresh, control))));
            }
        }
        return plans.stream()
                .filter(plan -> plan.score() > 0 && plan.target().promise > 0)
                .max(Comparator.comparingDouble(Plan::score));
    }

    private static List<Control> wayTo(Control control) {
        return control.place.views.stream()
                .filter(view -> view.controls.contains(control))
                .map(view -> view.way)
                .min(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    /** A control that leads away also costs the way back. */
    private static double cost(List<Control> route, Control target) {
        return route.size() + Math.max(1, target.steps.size()) + (target.opens == null ? 0 : 0.5);
    }
}
