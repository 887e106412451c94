package dev.pitwall.mirror;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.screen.Display;
import dev.pitwall.mirror.source.Sink;
import dev.pitwall.mirror.source.Source;
import dev.pitwall.mirror.source.SourceLadder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the best source running on one display, through failures, rotation, sleep and power loss. */
final class Supervisor {
    private static final Duration LOOK_EVERY = Duration.ofMillis(1500);
    private static final Duration RETRY_WHILE_AWAY = Duration.ofMillis(400);
    private static final Duration RETRY_AFTER_FAILURE = Duration.ofSeconds(5);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(8);
    private static final Duration FIRST_PICTURE_TIMEOUT = Duration.ofSeconds(20);

    private final DeviceController device;
    private final int displayId;
    private final Supplier<List<Source>> sources;
    private final Sink sink;
    private final Consumer<StreamStatus> status;
    private final AtomicBoolean afresh = new AtomicBoolean();
    private volatile Scope round = Scope.untilCancelled();
    private volatile @Nullable SourceRun attempt;

    /** What the choice of a source rests on. An encoder that fails during boot may well work after it. */
    private record Conditions(Display display, boolean booted) {}

    Supervisor(
            DeviceController device,
            int displayId,
            Supplier<List<Source>> sources,
            Sink sink,
            Consumer<StreamStatus> status) {
        this.device = device;
        this.displayId = displayId;
        this.sources = sources;
        this.sink = sink;
        this.status = status;
    }

    void run(Scope scope) {
        while (!scope.isOver()) {
            Scope current = scope.child();
            round = current;
            try {
                follow(look(false, current), current);
            } catch (RuntimeException e) {
                if (!current.isOver()) {
                    status.accept(explain(PitwallException.of(e)));
                    current.pause(RETRY_WHILE_AWAY);
                }
            } finally {
                current.cancel();
            }
        }
    }

    /** Forgets which sources have failed, and chooses again. */
    void startAfresh() {
        afresh.set(true);
        round.cancel();
    }

    /** A source that has given nothing yet is not to blame: the problem was its predecessor's. */
    void restartSource(String problem) {
        SourceRun current = attempt;
        if (current != null && current.gavePictures()) {
            current.abandon(problem);
        }
    }

    /** Returns when the conditions have changed, or nothing works under them. */
    private void follow(Conditions conditions, Scope scope) {
        if (!conditions.display.on()) {
            status.accept(new StreamStatus.Asleep());
            scope.pause(LOOK_EVERY);
            return;
        }
        SourceRun.Stage stage = new SourceRun.Stage(sink);
        Threads.start("first-picture", () -> stage.previewScreenshot(device, conditions.display, scope));
        List<Source> bestFirst = sources.get();
        if (afresh.getAndSet(false)) {
            bestFirst.forEach(source -> source.forget(conditions.display, scope));
        }
        SourceLadder ladder = new SourceLadder(bestFirst, failed -> alternatives(failed, conditions.display, scope));
        for (Optional<Source> best = ladder.best(); best.isPresent(); best = ladder.best()) {
            StreamStatus live =
                    new StreamStatus.Live(conditions.display, best.get().kind(), ladder.reasons());
            SourceRun current = new SourceRun(best.get(), stage, () -> status.accept(live), scope);
            attempt = current;
            try (current) {
                current.start(conditions.display);
                if (!watch(current, conditions, scope)) {
                    return;
                }
                if (current.provedUseless()) {
                    ladder.ruleOut(current.failure());
                } else {
                    ladder.broke(current.failure(), current.age());
                }
            }
        }
        status.accept(new StreamStatus.Failed(ladder.reasons()));
        scope.pause(RETRY_AFTER_FAILURE);
    }

    /** What kept a source from starting at all keeps it from naming any. */
    private static List<Source> alternatives(Source failed, Display display, Scope scope) {
        try {
            return failed.alternatives(display, scope.limitedTo(FIRST_PICTURE_TIMEOUT));
        } catch (PitwallException e) {
            scope.check();
            return List.of();
        }
    }

    /** Says whether the attempt ended through its own fault: the device is still there, and as it was. */
    private boolean watch(SourceRun current, Conditions conditions, Scope scope) {
        boolean running;
        do {
            running = current.lasts(LOOK_EVERY);
            if (!current.gavePictures() && current.age().compareTo(FIRST_PICTURE_TIMEOUT) > 0) {
                current.abandon("it gave no picture in " + FIRST_PICTURE_TIMEOUT.toSeconds() + " seconds");
            }
            long pictures = current.pictures();
            try {
                if (!look(conditions.booted, scope).equals(conditions)) {
                    return false;
                }
            } catch (PitwallException e) {
                // A device that is too busy to answer and still sends pictures is worth watching.
                if (!running || current.pictures() == pictures) {
                    throw e;
                }
            }
        } while (running);
        return true;
    }

    private Conditions look(boolean knownBooted, Scope scope) {
        Scope limited = scope.limitedTo(ANSWER_TIMEOUT);
        return new Conditions(
                device.screen().display(displayId, limited),
                knownBooted || device.system().hasBooted(limited));
    }

    private static StreamStatus explain(PitwallException failure) {
        return switch (failure.code()) {
            case ARGS_INVALID, INTERNAL -> new StreamStatus.Failed(List.of(failure.getMessage()));
            case ADB_KILLED -> new StreamStatus.Waiting("The device is not answering. It may be suspended.");
            case ADB_EXIT, DEVICE_REFUSED -> new StreamStatus.Waiting("Android is starting.");
            case ADB_DEVICE_CLOSED, DEVICE_NOT_FOUND ->
                new StreamStatus.Waiting("The device is unplugged, switched off or restarting.");
            default -> new StreamStatus.Waiting(failure.getMessage());
        };
    }
}
