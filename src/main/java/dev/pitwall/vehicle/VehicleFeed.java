package dev.pitwall.vehicle;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Workers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One vehicle's state, read about once a second for as long as anyone wants it, and shared by them all. */
public final class VehicleFeed {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration PAUSE_WITHOUT_CAR = Duration.ofSeconds(5);
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final Duration LOCK_RETRY = Duration.ofMillis(10);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** Longer than a model thinks between two taps, so that no tap waits for a dump. */
    private static final Duration LINGER = Duration.ofMinutes(1);

    private final String device;
    private final Function<Scope, VehicleState> reader;
    private final BiFunction<Status, Scope, Motion> motionAfter;
    private final Workers workers;
    private final List<Consumer<Status>> listeners = new CopyOnWriteArrayList<>();
    private final ReentrantLock reading = new ReentrantLock();
    private volatile @Nullable Polled latest;
    private volatile Scope waiting;
    private long wantedUntilNanos = System.nanoTime();
    private boolean polling;

    /** The outcome of one reading. */
    public sealed interface Status {}

    /** The unit answered. */
    public record Known(VehicleState state) implements Status {}

    /** The device is not automotive, or has yet to start its car service. */
    public record NoCar(String reason) implements Status {}

    /** The unit is away, or its car service does not answer. */
    public record Unreadable(String reason) implements Status {}

    private record Polled(Status status, Motion motion, long atNanos) {
        Duration pause() {
            return status instanceof NoCar && motion == Motion.NONE ? PAUSE_WITHOUT_CAR : PAUSE;
        }

        /** A unit that was away a moment ago may be back, and moving. */
        boolean answers(long askedNanos) {
            return motion == Motion.AWAY
                    ? atNanos >= askedNanos
                    : askedNanos - atNanos < pause().plus(GRACE).toNanos();
        }
    }

    VehicleFeed(
            String device,
            Function<Scope, VehicleState> reader,
            BiFunction<Status, Scope, Motion> motionAfter,
            Workers workers) {
        this.device = device;
        this.reader = reader;
        this.motionAfter = motionAfter;
        this.workers = workers;
        this.waiting = workers.scope().child();
    }

    /** Hands {@code listener} every reading, changed or not, on another thread. It must be quick. */
    public Subscription subscribe(Consumer<Status> listener) {
        listeners.add(listener);
        keepPolling(Duration.ZERO);
        refresh();
        return () -> listeners.remove(listener);
    }

    /** It waits for a reading if none is recent. */
    public Motion motion(Scope scope) {
        long askedNanos = System.nanoTime();
        while (true) {
            Polled last = latest;
            if (last != null && last.answers(askedNanos)) {
                keepPolling(LINGER);
                return last.motion();
            }
            if (reading.tryLock()) {
                try {
                    poll(scope);
                } finally {
                    reading.unlock();
                }
                scope.check();
            } else {
                // Another thread is reading. Blocking on the lock would keep Stop waiting for a unit that hangs.
                scope.sleep(LOCK_RETRY);
            }
        }
    }

    /** Brings the next reading forward. */
    void refresh() {
        if (!listeners.isEmpty()) {
            waiting.cancel();
        }
    }

    private synchronized void keepPolling(Duration atLeast) {
        wantedUntilNanos = Math.max(wantedUntilNanos, System.nanoTime() + atLeast.toNanos());
        if (!polling) {
            polling = true;
            workers.start("vehicle-" + device, this::pollWhileWanted);
        }
    }

    private synchronized boolean isWanted(Scope life) {
        polling = !life.isOver() && (!listeners.isEmpty() || System.nanoTime() < wantedUntilNanos);
        return polling;
    }

    private void pollWhileWanted(Scope life) {

        Duration pause = PAUSE;
        while (true) {
            waiting.pause(pause);
            waiting = life.child();
            if (!isWanted(life)) {
                return;
            }
            reading.lock();
            try {
                pause = poll(life).pause();
            } finally {
                reading.unlock();
            }
        }
    }

    private Polled poll(Scope scope) {
        Scope limited = scope.limitedTo(TIMEOUT);
        Status status = read(limited);
        Motion motion = motionAfter.apply(status, scope);
        if (motion == Motion.UNREPORTED && !limited.isOver()) {
            // The link may have come back, or the boot ended, just after the reading failed.
            status = read(limited);
            motion = motionAfter.apply(status, scope);
        }
        Polled polled = new Polled(status, motion, System.nanoTime());
        // A caller that gave up has learnt nothing about the vehicle.
        if (!scope.isOver()) {
            latest = polled;
            listeners.forEach(listener -> listener.accept(polled.status()));
        }
        return polled;
    }

    private Status read(Scope scope) {
        try {
            return new Known(reader.apply(scope));
        } catch (RuntimeException e) {
            PitwallException failure = PitwallException.of(e);
            return failure.code() == ErrorCode.UNSUPPORTED
                    ? new NoCar(failure.getMessage())
                    : new Unreadable(failure.getMessage());
        }
    }
}
