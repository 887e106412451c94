package dev.pitwall.device.touchscreen;

import dev.pitwall.device.input.Point;
import dev.pitwall.device.input.Waypoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Follows the first finger through the lines of {@code getevent -t NODE}, in either of the kernel's multi-touch
 * protocols or the single-touch one. Points are in the panel's own units.
 */
final class TouchEventParser {
    static final int ABS_X = 0x00;
    static final int ABS_MT_POSITION_X = 0x35;

    private static final int EV_SYN = 0;
    private static final int EV_KEY = 1;
    private static final int EV_ABS = 3;
    private static final int SYN_REPORT = 0;
    private static final int SYN_MT_REPORT = 2;
    private static final int SYN_DROPPED = 3;
    private static final int BTN_TOUCH = 0x14a;
    private static final int ABS_MT_SLOT = 0x2f;
    private static final int ABS_MT_TRACKING_ID = 0x39;
    private static final int MAX_WAYPOINTS = 10_000;
    private static final Pattern EVENT = Pattern.compile(
            "\\[ *(\\d{1,12})\\.(\\d{3})\\d{3}] (\\p{XDigit}{4}) (\\p{XDigit}{4}) (\\p{XDigit}{8})\\s*");

    private final TouchPanel panel;
    private final List<Waypoint> path = new ArrayList<>();

    // The kernel sends a value only when it changes, so these outlive a touch.
    private int slot;
    private @Nullable Integer x;
    private @Nullable Integer y;
    private boolean down;

    private int fingersInReport;
    private boolean placedInReport;
    private long began;

    TouchEventParser(TouchPanel panel) {
        this.panel = panel;
    }

    boolean isTouching() {
        return !path.isEmpty();
    }

    /** Gives the finger's path when this line lifts it. */
    Optional<List<Waypoint>> read(String line) {
        Matcher event = EVENT.matcher(line);
        if (!event.matches()) {
            return Optional.empty();
        }
        int type = Integer.parseInt(event.group(3), 16);
        int code = Integer.parseInt(event.group(4), 16);
        int value = Integer.parseUnsignedInt(event.group(5), 16);
        if (type == EV_ABS) {
            axis(code, value);
        } else if (type == EV_KEY && code == BTN_TOUCH) {
            down = value != 0;
        } else if (type == EV_SYN && code == SYN_MT_REPORT) {
            // Without slots, each report lists every finger, and one that lists none lifts them.
            down = placedInReport;
            fingersInReport++;
        } else if (type == EV_SYN && code == SYN_DROPPED) {
            path.clear();
            down = false;
        } else if (type == EV_SYN && code == SYN_REPORT) {
            return report(Long.parseLong(event.group(1) + event.group(2)));
        }
        return Optional.empty();
    }

    private void axis(int code, int value) {
        if (code == ABS_MT_SLOT) {
            slot = value;
        } else if (slot == 0 && fingersInReport == 0) {
            if (code == ABS_MT_TRACKING_ID) {
                down = value >= 0;
            } else if (code == panel.across().code()) {
                x = value;
                placedInReport = true;
            } else if (code == panel.down().code()) {
                y = value;
            }
        }
    }

    private Optional<List<Waypoint>> report(long millis) {
        fingersInReport = 0;
        placedInReport = false;
        if (x == null || y == null || !(down || isTouching())) {
            return Optional.empty();
        }
        began = isTouching() ? began : millis;
        if (path.size() == MAX_WAYPOINTS) {
            path.remove(MAX_WAYPOINTS - 1);
        }
        path.add(new Waypoint(new Point(x, y), Math.max(0, millis - began)));
        if (down) {
            return Optional.empty();
        }
        List<Waypoint> whole = List.copyOf(path);
        path.clear();
        return Optional.of(whole);
    }
}
