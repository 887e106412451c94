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
        NumberedElements elements, @Nullable Screenshot shot, CoordinateSpace space, String gap) {
    /** Tells one screen from another, and is small enough to keep for a whole run. */
    public static final class Fingerprint {
        private final int signature;
        private final byte @Nullable [] brightness;

        private Fingerprint(int signature, byte @Nullable [] brightness) {
            this.signature = signature;
            this.brightness = brightness;
        }

        public boolean matches(Fingerprint other) {
            return signature == other.signature
                    && (brightness == null
                            || other.brightness == null
                            || Screenshot.alike(brightness, other.brightness));
        }
    }

    /** A good tree decides alone, so that an animation is not taken for progress. */
    public Fingerprint fingerprint() {
        return new Fingerprint(elements.signature(), elements.isPoor() && shot != null ? shot.brightness() : null);
    }

    /** The package that owns the window in front; empty if that is not known. */
    String app() {
        return elements.screen().tree().front().packageName();
    }

    /** The screen in words. */
    public String describe() {
        String apps = app().isEmpty() ? "" : ", showing " + Excerpts.line(app(), 200);
        return ("The screen is " + space.seen().width() + " wide and "
                        + space.seen().height() + " high" + apps + ".\n" + elements.render(space) + "\n" + gap)
                .strip();
    }
}
