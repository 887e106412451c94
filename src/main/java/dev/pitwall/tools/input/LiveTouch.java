package dev.pitwall.tools.input;

import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.input.Finger;
import dev.pitwall.device.input.Finger.Phase;
import dev.pitwall.device.input.Input;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.input.Stroke;
import dev.pitwall.device.input.Waypoint;
import dev.pitwall.device.passwords.PasswordEntry;
import dev.pitwall.tools.Gate;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.input.TouchTools.LongPress;
import dev.pitwall.tools.input.TouchTools.Swipe;
import dev.pitwall.tools.input.TouchTools.Tap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * A person's finger, from press to release. The window's thread says where it is; the input thread gates the press,
 * sends the newest position as fast as the device takes it, and journals the whole as the call that would repeat it.
 */
public final class LiveTouch {
    /** Android's own threshold. */
    private static final long LONG_PRESS_MILLIS = 400;
    /** Within this time a straight drag is a flick, which {@code input swipe} repeats best. */
    private static final long FLICK_MILLIS = 400;
    /** A longer gap between moves is a pause, and not a slow slide. */
    private static final long PAUSE_MILLIS = 50;

    private static final int PATH_TOLERANCE = 12;
    private static final int MAX_WAYPOINTS = 32;

    private final int display;
    private final Point start;
    private final double slop;
    private final LongSupplier clockMillis;
    private final long pressedAt;
    private final List<Waypoint> waypoints = new ArrayList<>();
    private Point position;
    private boolean dragging;
    private boolean released;

    /** A hand trembles: within {@code slop} pixels of {@code start} the finger has not moved. */
    LiveTouch(int display, Point start, double slop, LongSupplier clockMillis) {
        this.display = display;
        this.start = start;
        this.slop = slop;
        this.clockMillis = clockMillis;
        this.pressedAt = clockMillis.getAsLong();
        this.position = start;
        waypoints.add(new Waypoint(start, 0));
    }

    public synchronized void moveTo(Point next) {
        dragging |= !released && next.distanceTo(start) > slop;
        if (dragging && !released) {
            long now = elapsed();
            if (now - waypoints.get(waypoints.size() - 1).millis() > PAUSE_MILLIS) {
                waypoints.add(new Waypoint(position, now));
            }
            position = next;
            // A call can last only so long, so nothing later could be repeated.
            if (now < TouchTools.MAX_MS) {
                waypoints.add(new Waypoint(next, now));
            }
            notifyAll();
        }
    }

    public synchronized void release() {
        if (!released) {
            waypoints.add(new Waypoint(position, elapsed()));
            released = true;
            notifyAll();
        }
    }

    void perform(Gate gate, Session session, DeviceController device, Scope scope) throws InterruptedException {
        Input input = device.input();
        // A gesture that is already over is better sent whole than as commands whose delays would distort it.
        boolean live = input.channel(display).isPresent() || !isReleased();
        // The finger outlives the scope, so that closing the mirror cannot leave it down.
        Optional<Finger> finger = live ? input.finger(display, Scope.untilCancelled()) : Optional.empty();
        if (finger.isEmpty()) {
            follow(at -> {});
            gate.call(asCall(), session, scope);
            return;
        }
        Gate.Pass pass = gate.open(Tap.at(start, display), session, scope);
        PasswordEntry.Pending check = device.passwords().landed(display, scope);
        finger.get().touch(Phase.DOWN, start);
        try {
            follow(at -> finger.get().touch(Phase.MOVE, at));
            if (asCall() instanceof Tap) {
                check.awaitLift();
            }
        } finally {
            finger.get().touch(Phase.UP, position());
        }
        pass.close(asCall(), check.isSecret(start));
    }

    /** Passes on the newest position until release. */
    private void follow(Consumer<Point> move) throws InterruptedException {
        Point sent = start;
        for (Point next = awaitMoveFrom(sent); !next.equals(sent); next = awaitMoveFrom(sent)) {
            move.accept(next);
            sent = next;
        }
    }

    private synchronized Point position() {
        return position;
    }

    private synchronized Point awaitMoveFrom(Point sent) throws InterruptedException {
        while (!released && position.equals(sent)) {
            wait();
        }
        return position;
    }

    private synchronized boolean isReleased() {
        return released;
    }

    synchronized Request<?> asCall() {
        Stroke stroke = new Stroke(List.copyOf(waypoints));
        int millis = (int) stroke.last().millis();
        if (!dragging) {
            return millis < LONG_PRESS_MILLIS
                    ? Tap.at(start, display)
                    : new LongPress(start.x(), start.y(), millis, display, Space.DEVICE);
        }
        boolean flick = millis <= FLICK_MILLIS && stroke.isStraight(2.0 * PATH_TOLERANCE);
        return Swipe.along(stroke.simplified(PATH_TOLERANCE, flick ? 2 : MAX_WAYPOINTS), display);
    }

    private long elapsed() {
        return Math.min(clockMillis.getAsLong() - pressedAt, TouchTools.MAX_MS);
    }
}
