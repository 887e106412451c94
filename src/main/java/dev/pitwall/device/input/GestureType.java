package dev.pitwall.device.input;

import java.time.Duration;
import java.util.List;

/** What a finger did, on the mirror or on the unit's own screen. Each is named after the tool that repeats it. */
public enum GestureType {
    TAP,
    LONG_PRESS,
    SWIPE;

    /** Android's own default. */
    static final Duration LONG_PRESS_TIMEOUT = Duration.ofMillis(400);

    /** A hand trembles: within {@code slop} pixels of where it came down, a finger has not moved. */
    public static GestureType of(List<Waypoint> path, double slop) {
        if (path.stream().anyMatch(point -> point.at().distanceTo(path.get(0).at()) > slop)) {
            return SWIPE;
        }
        return path.get(path.size() - 1).millis() < LONG_PRESS_TIMEOUT.toMillis() ? TAP : LONG_PRESS;
    }
}
