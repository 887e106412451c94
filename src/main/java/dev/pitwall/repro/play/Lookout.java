package dev.pitwall.repro.play;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.crash.Crash;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.repro.script.Sign;
import java.time.Duration;
import java.util.Optional;

/** Watches for a sign. */
public final class Lookout {
    private static final Duration POLL = Duration.ofMillis(25);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private final Rig rig;
    private final Sign sign;
    private final int display;

    public Lookout(Rig rig, Sign sign, int display) {
        this.rig = rig;
        this.sign = sign;
        this.display = display;
    }

    /** Whether a crash or a log line has been heard already; this asks the device nothing. */
    public boolean heard() {
        return sign instanceof Sign.Logged ? rig.logged() : crash().isPresent();
    }

    public boolean shownIn(UiTree tree) {
        return sign instanceof Sign.Shown shown
                && shown.element().matches(tree).size()
                        > requireNonNullElse(shown.element().index(), 0);
    }

    public Optional<Crash> crash() {
        return rig.crashes().stream()
                .filter(crash -> sign instanceof Sign.Crashed crashed
                        && crashed.signature().equals(crash.signature()))
                .findFirst();
    }

    /** Whether the sign has been heard, or is on the screen. */
    public boolean showsNow() {
        return sign instanceof Sign.Shown
                ? rig.look(display).filter(this::shownIn).isPresent()
                : heard();
    }

    /** Waits for the sign. What the device has logged may take a moment longer to be heard. */
    boolean await(Duration timeout) {
        Duration deadline = rig.clock().plus(timeout);
        if (sign instanceof Sign.Shown) {
            return awaitElement(deadline);
        }
        while (!heard() && rig.clock().compareTo(deadline) < 0) {
            rig.pause(POLL);
        }

        return heard();
    }

    private boolean awaitElement(Duration deadline) {
        while (true) {
            boolean last = rig.clock().compareTo(deadline) >= 0;
            Optional<UiTree> tree = rig.look(display);
            if (tree.filter(this::shownIn).isPresent()) {
                return true;
            }
            if (last && tree.isEmpty()) {
                throw new PitwallException(
                        ErrorCode.UI_UNAVAILABLE, "There is no telling what the screen shows. " + rig.whyNoTree());
            }
            if (last) {
                return false;
            }
            rig.pause(BETWEEN_LOOKS);
        }
    }
}
