package dev.pitwall.adb;

import dev.pitwall.core.Subscription;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;

/** Counts a transfer's bytes, and fails its socket when none move for too long. */
final class StallWatch implements LongConsumer, AutoCloseable {
    private static final long REARM_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final AdbSocket socket;
    private final Duration timeout;
    private final LongConsumer progress;
    private Subscription deadline;
    private long armedAt = System.nanoTime();
    private long total;

    StallWatch(AdbSocket socket, Duration timeout, LongConsumer progress) {
        this.socket = socket;
        this.timeout = timeout;
        this.progress = progress;
        this.deadline = socket.expectProgressWithin(timeout);
    }

    @Override
    public void accept(long bytes) {
        total += bytes;
        progress.accept(total);
        if (System.nanoTime() - armedAt > REARM_NANOS) {
            deadline.close();
            deadline = socket.expectProgressWithin(timeout);
            armedAt = System.nanoTime();
        }
    }

    @Override
    public void close() {
        deadline.close();
    }
}
