package dev.pitwall.repro.explore;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Chooses what to do next: whatever is worth most for the actions that it takes to get there. */
record ActionPlanner(AppMap map, Hypotheses hypotheses, ReportKeywords keywords) {
    private static final double RESTART_COST = 2.5;
    private static final double DISCOVERY = 0.6;
    private static final double DISCOVERY_OF_UNSEEN_KEYWORDS = 3;

    /** The controls to use, of which the last is the point, and whether to restart the app first. */
    record Plan(boolean restart, List<KnownAction> route, KnownAction target, double score) {}

    /**
     * Nothing, if there is nothing left that could be tried.
     *
     * @param switchesOn how much a restart would undo
     */
    Optional<Plan> next(BackStack here, BackStack start, boolean justRestarted, int switchesOn) {
        hypotheses.revise(map.controls());
        double discoveryValue = hypotheses.unit() * (DISCOVERY + DISCOVERY_OF_UNSEEN_KEYWORDS * keywords.unseenShare());
        double[] scores = hypotheses.scores();
        double[] scoresAfterRestart = hypotheses.scoresAfterRestart();
        Map<KnownAction, List<KnownAction>> fromHere = here.routes(false);
        Map<KnownAction, List<KnownAction>> fromStart = start.routes(true);
        List<Plan> plans = new ArrayList<>();
        for (KnownAction control : map.controls()) {
            double trust = Math.pow(0.4, control.misses);
            double discovery = discoveryValue * control.discoveryWeight();
            List<KnownAction> route = fromHere.get(control);
            boolean routed = route != null && (control.misses == 0 || route.isEmpty());
            if (route != null) {
                double worth = (scores[control.id] + discovery) * (route.isEmpty() ? 1 : trust);
                plans.add(new Plan(false, route, control, worth / cost(route, control)));
            }
            if (!justRestarted || !routed) {
                // A control that only shows in some state is reached the way that it was reached before.
                List<KnownAction> afterRestart =
                        control.misses == 0 && fromStart.containsKey(control) ? fromStart.get(control) : wayTo(control);
                double worth = (scoresAfterRestart[control.id] + discovery) * trust * (control.misses == 1 ? 2 : 1);
                plans.add(new Plan(
                        true,
                        afterRestart,
                        control,
                        worth / (RESTART_COST + switchesOn + cost(afterRestart, control))));
            }
        }
        return plans.stream()
                .filter(plan -> plan.score() > 0 && plan.target().priority > 0)
                .max(Comparator.comparingDouble(Plan::score));
    }

    private static List<KnownAction> wayTo(KnownAction control) {
        return control.states()
                .map(state -> state.way)
                .min(Comparator.comparingInt(List::size))
                .orElseThrow();
    }

    /** A control that leads away also costs the way back. */
    private static double cost(List<KnownAction> route, KnownAction target) {
        return route.size() + Math.max(1, target.steps.size()) + (target.opens == null ? 0 : 0.5);
    }
}
