package dev.pitwall.repro.explore;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One way that a screen can look, told by the controls that it has. The map's routes run between states. */
final class ScreenState {
    final AppScreen screen;
    final Set<KnownAction> controls;

    /** What its controls are called, for telling whether another state is of the same screen. */
    final Set<String> features;

    /** Where each control first led, if anywhere. */
    final Map<KnownAction, ScreenState> exits = new HashMap<>();

    /** Where each led when it was last used since the app was restarted. */
    final Map<KnownAction, ScreenState> recentExits = new HashMap<>();

    /** The fewest moves that have led here from a clean start; they set up any state that it takes to get here. */
    List<KnownAction> way;

    ScreenState(AppScreen screen, Set<KnownAction> controls, Set<String> features, List<KnownAction> way) {
        this.screen = screen;
        this.controls = controls;
        this.features = features;
        this.way = way;
    }
}
