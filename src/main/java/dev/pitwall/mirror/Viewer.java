package dev.pitwall.mirror;

import dev.pitwall.core.Subscription;
import dev.pitwall.core.Threads;
import dev.pitwall.mirror.picture.Capture;
import dev.pitwall.mirror.picture.CaptureDecoder;
import dev.pitwall.mirror.picture.Frame;
import dev.pitwall.mirror.picture.FrameExchange;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Decodes a stream on a thread of its own, and keeps the newest frame ready to be taken. */
public final class Viewer implements AutoCloseable {
    /** Longer than a stalled frame takes to be corrected or given up on. */
    private static final Duration RECOVERY_TIMEOUT = Duration.ofMillis(1500);
    /** On a machine that cannot keep up, the picture still moves this often. */
    private static final long MAX_UNDRAWN_NANOS = Duration.ofMillis(100).toNanos();

    private final FrameExchange exchange = new FrameExchange();
    private final ScreenStream stream;
    private final Listener listener;
    private final Subscription following;
    private final Thread thread;

    /** Hears from a stream's own threads, so it must be quick. */
    public interface Listener {
        /** There is a frame to {@link #take}. Not told again until it has been taken. */
        void frameReady();

        void statusChanged(StreamStatus status);
    }

    Viewer(ScreenStream stream, Listener listener, Subscription following) {
        this.stream = stream;
        this.listener = listener;
        this.following = following;
        this.thread = Threads.start("decode", this::decode);
    }

    /** The newest frame, if there is one since the last. It stays untouched until another is taken. */
    public Optional<Frame> take() {
        return exchange.take();
    }

    private void decode() {
        Backlog.Reader reader = stream.reader();
        Instant shown = Instant.MIN;
        long drawnAt = System.nanoTime();
        try (CaptureDecoder decoder = new CaptureDecoder()) {
            while (true) {
                Capture capture = reader.next();
                if (!decoder.decode(capture)) {
                    if (!reader.awaitFreshStart(RECOVERY_TIMEOUT)) {
                        stream.reportDamage();
                        reader.awaitFreshStart(RECOVERY_TIMEOUT);
                    }
                    continue;
                }
                // Decoding again from a key frame, after a preview was taken back, must not show the past.
                boolean overdue = System.nanoTime() - drawnAt > MAX_UNDRAWN_NANOS
                        && capture.time().isAfter(shown);
                if (overdue || !reader.hasNext()) {
                    decoder.draw(exchange.canvas());
                    shown = capture.time();
                    drawnAt = System.nanoTime();
                    if (exchange.publish()) {
                        listener.frameReady();
                    }
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        following.close();
        thread.interrupt();
    }
}
