package dev.pitwall.device.uiautomator;

import dev.pitwall.core.Scope;
import dev.pitwall.device.screen.WindowFocus;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Remembers the screens on which uiautomator waited in vain for quiet. Such a screen is still tried at every look, but
 * only for as long as one at rest would need, so it is read as soon as it rests.
 */
final class BusyScreens {
    /** Of uiautomator's ten seconds, a screen at rest needs one to be found quiet and about one to be read. */
    private static final Duration WAITED_IN_VAIN = Duration.ofSeconds(8);

    private static final Duration MIN_TIMEOUT = Duration.ofSeconds(3);

    /** After this it gets the whole wait again, in case it rests only now and then. */
    private static final Duration REMEMBERED_FOR = Duration.ofMinutes(1);

    /** By the focused windows of all displays, since a change on any of them ends the quiet. */
    private final Map<Map<Integer, String>, Failure> failures = new HashMap<>();

    private Duration lastSuccess = Duration.ZERO;

    private record Failure(Duration took, Scope remembered) {}

    /** A screen that is known to be busy, and the time to give it. */
    record Known(WindowFocus focus, Duration timeout) {}

    /** Asks for the focus only while some screen is remembered. */
    synchronized Optional<Known> recognise(Supplier<WindowFocus> present) {
        failures.values().removeIf(failure -> failure.remembered().isOver());
        if (failures.isEmpty()) {
            return Optional.empty();
        }
        WindowFocus focus = present.get();
        return Optional.ofNullable(failures.get(focus.windows())).map(failure -> new Known(focus, timeout(failure)));
    }

    synchronized void neverIdle(WindowFocus focus, Duration took) {
        failures.put(focus.windows(), new Failure(took, Scope.within(REMEMBERED_FOR)));
    }

    synchronized void forget(Known screen) {
        failures.remove(screen.focus().windows());
    }

    synchronized void wasRead(Duration took) {
        lastSuccess = took;
    }

    /** A large tree or a slow unit needs more than the least. */
    private Duration timeout(Failure failure) {
        Duration reading = Collections.min(List.of(lastSuccess.plusSeconds(1), failure.took()));
        return Collections.max(List.of(MIN_TIMEOUT, failure.took().minus(WAITED_IN_VAIN), reading));
    }
}
