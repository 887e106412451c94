package dev.pitwall.recorder.storage;

import java.time.Duration;
import java.time.Instant;

/** A range of time on the host's clock, with both ends. */
public record TimeRange(Instant from, Instant to) {
    public static TimeRange around(Instant time, Duration before, Duration after) {
        return new TimeRange(time.minus(before), time.plus(after));
    }

    public boolean contains(Instant time) {
        return !time.isBefore(from) && !time.isAfter(to);
    }

    /** The moment in this time range that is nearest to {@code time}. */
    public Instant nearest(Instant time) {
        return time.isBefore(from) ? from : time.isAfter(to) ? to : time;
    }

    /** The part of {@code other} that lies in this time range. */
    public TimeRange cut(TimeRange other) {
        return new TimeRange(nearest(other.from), nearest(other.to));
    }

    public Duration length() {
        return Duration.between(from, to);
    }
}
