package dev.pitwall.mirror.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Threads;
import dev.pitwall.mirror.h264.AnnexBFramer;
import dev.pitwall.mirror.picture.Capture;
import dev.pitwall.mirror.picture.Packetizer;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The last-frame rule, for a stream that marks no frame ends. Silence usually means that the frame is whole, but may be
 * a stalled link. So a short silence only previews the frame, which can be taken back, and a long one delivers it.
 */
final class BareStream implements AutoCloseable {
    private static final long MIN_TIMEOUT_MILLIS = 8;
    private static final long MAX_TIMEOUT_MILLIS = 256;
    private static final long CERTAIN_AFTER_MILLIS = 1000;
    private static final int RIGHT_GUESSES_TO_HURRY = 50;

    private final Sink sink;
    private final AnnexBFramer framer = new AnnexBFramer();
    private final Packetizer packetizer = new Packetizer();
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, Threads.named("last-frame"));
    private @Nullable Future<?> alarm;
    private @Nullable Instant frameBegan;
    private long chunks;
    private long timeoutMillis = MIN_TIMEOUT_MILLIS;
    private int previewedLength;
    private int rightGuesses;

    BareStream(Sink sink) {
        this.sink = sink;
        timer.setRemoveOnCancelPolicy(true);
    }

    synchronized void accept(byte[] bytes) throws IOException {
        Instant now = Instant.now();
        frameBegan = requireNonNullElse(frameBegan, now);
        List<byte[]> frames = framer.accept(bytes);
        if (previewedLength > 0) {
            learn(!frames.isEmpty() && frames.get(0).length == previewedLength);
        }
        for (byte[] frame : frames) {
            capture(frame).ifPresent(whole -> sink.accept(whole, false));
            frameBegan = now;
        }
        chunks++;
        afterSilence(timeoutMillis, this::preview);
    }

    /** The stream has ended in good order, so its last frame is whole. */
    synchronized void finish() {
        framer.finish().ifPresent(frame -> {
            capture(frame).ifPresent(whole -> sink.accept(whole, false));
            frameBegan = null;
        });
        previewedLength = 0;
    }

    private void preview() {
        framer.unfinished().ifPresent(frame -> {
            previewedLength = frame.length;
            capture(frame).ifPresent(likely -> sink.accept(likely, true));
            afterSilence(CERTAIN_AFTER_MILLIS, this::finish);
        });
    }

    /** Taking a preview back means decoding again from the last key frame, so a jerky link is waited for longer. */
    private void learn(boolean guessedRight) {
        previewedLength = 0;
        rightGuesses = guessedRight ? rightGuesses + 1 : 0;
        if (!guessedRight) {
            timeoutMillis = Math.min(timeoutMillis * 2, MAX_TIMEOUT_MILLIS);
        } else if (rightGuesses % RIGHT_GUESSES_TO_HURRY == 0) {
            timeoutMillis = Math.max(timeoutMillis / 2, MIN_TIMEOUT_MILLIS);
        }
    }

    private Optional<Capture> capture(byte[] frame) {
        return packetizer.capture(frame, requireNonNull(frameBegan));
    }

    private void afterSilence(long millis, Runnable action) {
        if (alarm != null) {
            alarm.cancel(false);
        }
        long heard = chunks;
        alarm = timer.schedule(() -> runIfNothingSince(heard, action), millis, TimeUnit.MILLISECONDS);
    }

    private synchronized void runIfNothingSince(long heard, Runnable action) {
        if (chunks == heard && !timer.isShutdown()) {
            action.run();
        }
    }

    /** If the stream was cut, the frame on the screen is kept and one that was still arriving is not. */
    @Override
    public synchronized void close() {
        if (previewedLength > 0) {
            finish();
        }
        timer.shutdownNow();
    }
}
