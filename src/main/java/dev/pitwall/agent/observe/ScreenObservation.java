package dev.pitwall.agent.observe;

import dev.pitwall.core.Excerpts;
import org.jspecify.annotations.Nullable;

/**
 * One look at a display.
 *
 * @param shot absent on a display that cannot be captured
 * @param gap why the tree or the screenshot is missing; empty if neither is
 */
public record ScreenObservation(
        ElementList elements, @Nullable Screenshot shot, CoordinateSpace space, String gap) {
    /** Tells one screen from another, and is small enough to keep for a whole run. */
    public static final class Print {
        private final int signature;
        private final byte @Nullable [] shades;

        private Print(int signature, byte @Nullable [] shades) {
            this.signature = signature;
            this.shades = shades;
        }

        public boolean matches(Print other) {
            return signature == other.signature
                    && (shades == null || other.shades == null || Screenshot.alike(shades, other.shades));
        }
    }

    /** A good tree decides alone, so that an animation is not taken for progress. */
    public Print print() {
        return new Print(elements.signature(), elements.isPoor() && shot != null ? shot.shades() : null);
    }

    /** The screen in words. */
    public String describe() {
        String apps = elements.packages().isEmpty()
                ? ""
                : ", showing " + Excerpts.line(String.join(", ", elements.packages()), 200);
        return ("The screen is " + space.seen().width() + " wide and "
                        + space.seen().height() + " high" + apps + ".\n" + elements.render(space) + "\n" + gap)
                .strip();
    }
}
