package dev.pitwall.tools.input;

import dev.pitwall.core.Scope;
import dev.pitwall.device.input.Finger.Phase;
import dev.pitwall.device.input.GestureType;
import dev.pitwall.device.input.Input;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.input.Stroke;
import dev.pitwall.device.input.Waypoint;
import dev.pitwall.device.passwords.PasswordEntry;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Gate;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.SecretInput;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.input.TouchTools.LongPress;
import dev.pitwall.tools.input.TouchTools.Swipe;
import dev.pitwall.tools.input.TouchTools.Tap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * A person's finger, from press to release. The window's thread says where it is; the input thread gates the press,
 * sends the newest position as fast as the device takes it, and journals the whole as the call that would repeat it.
 */
public final class LiveTouch {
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

    void perform(Gate gate, Session session, Input input, Scope scope) {
        // A gesture that is already over is better sent whole than as commands whose delays would distort it.
        if (input.channel(display).isPresent() || (!isReleased() && input.takesMotionEvents(scope))) {
            gate.callLive(Tap.at(start, display), session, scope, this::send);
        } else {
            follow(at -> {});
            gate.call(asCall(), session, scope);
        }
    }

    private Request<?> send(Call call) {
        // The check outlives the call's scope, because a touch that the mirror's closing cuts short is journalled too.
        PasswordEntry.Pending check = call.device().passwords().landed(display, Scope.untilCancelled());
        call.device().input().touch(display, finger -> {
            finger.touch(Phase.DOWN, start);
            try {
                follow(at -> finger.touch(Phase.MOVE, at));
                if (asCall() instanceof Tap) {
                    check.awaitLift();
                }
            } finally {
                finger.touch(Phase.UP, position());
            }
            if (check.isSecret(start)) {
                call.enters(SecretInput.key(display, new PasswordEntry.Part(null, false)));
            }
        });
        return asCall();
    }

    /** Passes on the newest position until release. */
    private void follow(Consumer<Point> move) {
        Point sent = start;
        for (Point next = awaitMoveFrom(sent); !next.equals(sent); next = awaitMoveFrom(sent)) {
            move.accept(next);
            sent = next;
        }
    }

    private synchronized Point position() {
        return position;
    }

    private synchronized Point awaitMoveFrom(Point sent) {
        try {
            while (!released && position.equals(sent)) {
                wait();
            }
        } catch (InterruptedException mirrorClosed) {
            release();
        }
        return position;
    }

    private synchronized boolean isReleased() {
        return released;
    }

    synchronized Request<?> asCall() {
        Stroke stroke = new Stroke(List.copyOf(waypoints));
        int millis = (int) stroke.last().millis();
        return switch (GestureType.of(waypoints, slop)) {
            case TAP -> Tap.at(start, display);
            case LONG_PRESS -> new LongPress(start.x(), start.y(), millis, display, Space.DEVICE);
            case SWIPE -> {
                boolean flick = millis <= FLICK_MILLIS && stroke.isStraight(2.0 * PATH_TOLERANCE);
                yield Swipe.along(stroke.simplified(PATH_TOLERANCE, flick ? 2 : MAX_WAYPOINTS), display);
            }
        };
    }

    private long elapsed() {
        return Math.min(clockMillis.getAsLong() - pressedAt, TouchTools.MAX_MS);
    }
}
