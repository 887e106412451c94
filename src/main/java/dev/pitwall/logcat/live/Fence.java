package dev.pitwall.logcat.live;

import dev.pitwall.core.Scope;
import dev.pitwall.device.logs.ClockReading;
import dev.pitwall.device.logs.LogSource;
import dev.pitwall.device.logs.RawEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * The line between what logd held at some moment and what came later. Times alone cannot draw it, since the device's
 * clock may have jumped either way, so it is the entry that was last then.
 */
record Fence(Optional<RawEntry> last, ClockReading clock) {
    private static final Duration SLACK = Duration.ofSeconds(1);
    /** An entry that is older than the fence by more than this is not late: the clock has been set back. */
    private static final Duration MAX_LAG = Duration.ofSeconds(30);

    static Fence now(LogSource source, Scope scope) {
        Optional<RawEntry> last = source.newest(scope);
        return new Fence(last, source.clock(scope));
    }

    boolean isAt(RawEntry entry) {
        return last.filter(entry::equals).isPresent();
    }

    /** Whether a time on the device's clock lies between the fence and now, and so proves its entry new. */
    boolean isClearlyBefore(Instant logged) {
        return last.isEmpty()
                || (logged.isAfter(last.get().time())
                        && logged.isAfter(clock.deviceTime().toInstant())
                        && logged.plus(clock.behindHost())
                                .isBefore(Instant.now().plus(SLACK)));
    }

    /** Whether an entry with this time may have been on its way to us when the fence was drawn. */
    boolean isJustAfter(Instant logged) {
        return last.map(RawEntry::time)
                .filter(time -> !logged.isAfter(time) && logged.isAfter(time.minus(MAX_LAG)))
                .isPresent();
    }
}
