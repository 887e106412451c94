package dev.pitwall.repro.explore;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One way that a screen can look, told by the controls that it offers. The map's routes run between views. */
final class ScreenState {
    final AppScreen place;
    final Set<Control> controls;

    /** What its controls are called, for telling whether another view is of the same screen. */
    final Set<String> features;

    /** Where each control first led, if anywhere. */
    final Map<Control, ScreenState> exits = new HashMap<>();

    /** Where each led when it was last used since the app was restarted. */
    final Map<Control, ScreenState> recentExits = new HashMap<>();

    /** The fewest moves that have led here from a clean start; they set up any state that it takes to get here. */
    List<Control> way;

    ScreenState(AppScreen place, Set<Control> controls, Set<String> features, List<Control> way) {
        this.place = place;
        this.controls = controls;
        this.features = features;
        this.way = way;
    }
}
