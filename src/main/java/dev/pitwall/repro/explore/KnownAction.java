package dev.pitwall.repro.explore;

import dev.pitwall.device.elements.ScreenText;
import dev.pitwall.repro.explore.AvailableAction.Kind;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An action on one screen of the map, such as a control or a key, and what performing it has shown. */
final class KnownAction {
    final int id;
    final AppScreen screen;
    final Kind kind;
    final String key;
    final String feature;
    final String wording;
    final String initialState;

    /** How well the report's keywords match it. */
    final double match;

    double priority;
    int uses;

    /** How often it was not where the map had it. */
    int misses;

    /** The steps of its first use. */
    List<Step> steps = List.of();

    /** The state of another screen that it opens. */
    @Nullable
    ScreenState opens;

    /** Whether it goes to whichever screen came before. */
    boolean goesBack;

    /** Whether it closes its screen, as a choice in a dialog does: it acts, rather than only leading away. */
    boolean closes;

    /** Whether a control of the same name on another screen, such as a tab, is known to lead away. */
    boolean likeKnownLink;

    /** Whether it shows a state that stays until something changes it. */
    boolean holdsState;

    boolean changedSomething;

    KnownAction(int id, AppScreen screen, AvailableAction action, double match) {
        this.id = id;
        this.screen = screen;
        this.kind = action.kind();
        this.key = action.key();
        this.feature = featureOf(action);
        this.wording = action.wording();
        this.initialState = action.shownState();
        this.priority = action.priority();
        this.match = match;
        this.goesBack = kind == Kind.BACK;
        this.holdsState = kind == Kind.SWITCH || kind == Kind.VEHICLE;
    }

    static String featureOf(AvailableAction action) {
        return action.key() + " " + ScreenText.withoutNumbers(action.label());
    }

    /** The states of its screen that show it. */
    Stream<ScreenState> states() {
        return screen.states.stream().filter(state -> state.controls.contains(this));
    }

    boolean navigates() {
        return (opens != null && !closes) || goesBack || kind == Kind.SCROLL || (likeKnownLink && uses == 0);
    }

    /** How likely it is to be the last step of the bug, against other controls. */
    double triggerWeight() {
        double byKind = navigates() ? (likeKnownLink ? 0.1 : 0.4) : holdsState ? 0.6 : 1;
        return priority * byKind * (1 + 12 * screen.relevance() + 12 * match);
    }

    /** How likely it is to set up state that the bug needs, against other controls. */
    double setupWeight() {
        double byKind = kind == Kind.BACK
                ? 0.8
                : navigates()
                        ? (likeKnownLink ? 0.05 : 0.2)
                        : holdsState ? 1.3 : changedSomething || uses == 0 ? 1 : 0.7;
        return priority * byKind * (1 + screen.relevance() + 3 * match);
    }

    /** The same for a bug on another screen, which settings reach far more often than buttons do. */
    double distantSetupWeight() {
        return setupWeight() * (holdsState || kind == Kind.ENTRY ? 2.5 : navigates() ? 0.5 : 1);
    }

    /** How likely it is to lead to controls that have not been seen. */
    double discoveryWeight() {
        if (uses > 0 || (kind != Kind.BUTTON && kind != Kind.SCROLL && kind != Kind.SWITCH)) {
            return 0;
        }
        return priority * (likeKnownLink ? 0.05 : (holdsState ? 0.1 : 1) * (1 + 2 * screen.relevance() + 30 * match));
    }
}
