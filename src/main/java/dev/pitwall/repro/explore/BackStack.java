package dev.pitwall.repro.explore;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A state, and under it those that Back returns to. */
record BackStack(ScreenState state, @Nullable BackStack under) {

    /** Where one is after arriving at {@code next}; a screen that is already underneath is returned to. */
    BackStack at(ScreenState next) {
        for (BackStack open = this; open != null; open = open.under) {
            if (open.state.screen == next.screen) {
                return new BackStack(next, open.under);
            }
        }
        return new BackStack(next, this);
    }

    /** Where the map expects {@code control} to lead; a control that is not known to lead anywhere stays. */
    BackStack after(KnownAction control, boolean fromCleanStart) {
        if (control.goesBack) {
            return requireNonNullElse(under, this);
        }
        ScreenState next = fromCleanStart ? null : state.recentExits.get(control);
        next = next == null ? state.exits.getOrDefault(control, control.opens) : next;
        return next == null ? this : at(next);
    }

    /** The shortest way to each control that can be reached from here: the controls to use before it. */
    Map<KnownAction, List<KnownAction>> routes(boolean fromCleanStart) {
        record Reached(BackStack position, List<KnownAction> route) {}
        Map<KnownAction, List<KnownAction>> routes = new LinkedHashMap<>();
        Set<ScreenState> visited = new HashSet<>(Set.of(state));
        Queue<Reached> frontier = new ArrayDeque<>(List.of(new Reached(this, List.of())));
        while (!frontier.isEmpty()) {
            Reached reached = frontier.remove();
            for (KnownAction control : reached.position.state.controls) {
                routes.putIfAbsent(control, reached.route);
                BackStack next = reached.position.after(control, fromCleanStart);
                if (control.priority > 0 && visited.add(next.state)) {
                    List<KnownAction> route = new ArrayList<>(reached.route);
                    route.add(control);
                    frontier.add(new Reached(next, route));
                }
            }
        }
        return routes;
    }
}
