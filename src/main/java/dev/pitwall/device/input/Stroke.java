package dev.pitwall.device.input;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.Scope;
import java.awt.geom.Line2D;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A finger's way from down to up: two waypoints or more, in order of time. */
public record Stroke(List<Waypoint> waypoints) {
    private static final Duration MOVE_INTERVAL = Duration.ofMillis(12);

    public Waypoint first() {
        return waypoints.get(0);
    }

    public Waypoint last() {
        return waypoints.get(waypoints.size() - 1);
    }

    public List<Waypoint> between() {
        return waypoints.subList(1, waypoints.size() - 1);
    }

    public Duration duration() {
        return Duration.ofMillis(last().millis());
    }

    /** How long it is known to stay within {@code tolerance} pixels of where it came down. */
    Duration timeWithin(double tolerance) {
        return Duration.ofMillis(waypoints.stream()
                .takeWhile(waypoint -> waypoint.at().distanceTo(first().at()) <= tolerance)
                .mapToLong(Waypoint::millis)
                .max()
                .orElse(0));
    }

    /** Whether it keeps within {@code tolerance} pixels of the line between its ends. */
    public boolean isStraight(double tolerance) {
        Point from = first().at();
        Point to = last().at();
        return waypoints.stream()
                .map(Waypoint::at)
                .allMatch(at -> Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), at.x(), at.y()) <= tolerance);
    }

    /**
     * With as few waypoints as keep the finger within {@code tolerance} pixels of where it was at every moment, so that
     * pauses survive as well as bends; and with no more than {@code max}.
     */
    public Stroke simplified(double tolerance, int max) {
        TreeSet<Integer> kept = new TreeSet<>(List.of(0, waypoints.size() - 1));
        while (kept.size() < max) {
            Optional<Integer> worst = IntStream.range(0, waypoints.size())
                    .boxed()
                    .max(Comparator.comparingDouble(index -> error(index, kept)))
                    .filter(index -> error(index, kept) > tolerance);
            if (worst.isEmpty()) {
                break;
            }
            kept.add(worst.get());
        }
        return new Stroke(kept.stream().map(waypoints::get).toList());
    }

    /** Keeps to the clock as well as {@code finger} allows, and passes every waypoint however late that makes it. */
    void trace(Finger finger, Scope scope) {
        scope.check();
        Point at = first().at();
        finger.touch(Finger.Phase.DOWN, at);
        long start = System.nanoTime();
        try {
            for (int leg = 1; leg < waypoints.size(); leg++) {
                Waypoint to = waypoints.get(leg);
                long time;
                do {
                    scope.sleep(MOVE_INTERVAL);
                    time = Math.min(to.millis(), (System.nanoTime() - start) / 1_000_000);
                    Point next = waypoints.get(leg - 1).towards(to, time);
                    if (!next.equals(at)) {
                        finger.touch(Finger.Phase.MOVE, next);
                        at = next;
                    }
                } while (time < to.millis());
            }
        } finally {
            finger.touch(Finger.Phase.UP, at);
        }
    }

    private double error(int index, TreeSet<Integer> kept) {
        Waypoint actual = waypoints.get(index);
        Waypoint before = waypoints.get(requireNonNull(kept.floor(index)));
        Waypoint after = waypoints.get(requireNonNull(kept.ceiling(index)));
        return before.towards(after, actual.millis()).distanceTo(actual.at());
    }
}
