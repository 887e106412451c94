package dev.pitwall.repro.explore;

import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.function.Supplier;

/**
 * Something that can be done on the screen as it is now.
 *
 * @param key the same whenever this control is on this screen, whatever state it is in
 * @param shownState what it shows of its state, such as its label or whether it is on
 * @param priority how worth trying it is before anything is known of it, a plain button being 1
 * @param steps worked out only for the action that is taken
 */
record AvailableAction(
        Kind kind,
        String key,
        String label,
        String wording,
        String shownState,
        double priority,
        Supplier<List<Step>> steps) {

    /** One with no label or state to show. */
    AvailableAction(Kind kind, String key, String wording, double priority, Supplier<List<Step>> steps) {
        this(kind, key, "", wording, "", priority, steps);
    }

    /** The ways of acting on an app. */
    enum Kind {
        BUTTON,
        SWITCH,
        /** Typing, or moving a slider. */
        ENTRY,
        SCROLL,
        BACK,
        /** Vehicle state, which stays until it is set back. */
        VEHICLE,
        /** Waiting, leaving and returning, or a hardware key. */
        EVENT;

        /** Whether the app itself shows it, so that it says which screen this is. */
        boolean isOnScreen() {
            return this == BUTTON || this == SWITCH || this == ENTRY;
        }
    }
}
