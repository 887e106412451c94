package dev.pitwall.mirror;

import dev.pitwall.mirror.picture.Capture;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The captures since the last one that stands alone, which is all that it takes to draw the screen as it is now. It is
 * also the viewers' queue: one that falls behind skips to the next key frame, and one that comes late starts at once.
 */
final class Backlog {
    private final List<Capture> captures = new ArrayList<>();
    /** Rises whenever what a reader has already seen stops being true. */
    private long edition;

    private long bytes;
    private boolean endsInPreview;

    synchronized void add(Capture capture, boolean preview) {
        if (endsInPreview) {
            Capture previewed = captures.remove(captures.size() - 1);
            bytes -= previewed.data().length;
            endsInPreview = false;
            if (Arrays.equals(previewed.data(), capture.data())) {
                append(previewed, preview);
                return;
            }
            edition++;
        }
        if (capture.standsAlone()) {
            captures.clear();
            bytes = 0;
            edition++;
        }
        if (capture.standsAlone() || !captures.isEmpty()) {
            append(capture, preview);
        }
    }

    /** What is certain, oldest first. */
    synchronized List<Capture> settled() {
        return List.copyOf(captures.subList(0, captures.size() - (endsInPreview ? 1 : 0)));
    }

    /** The video frame that is showing and not yet certain. */
    synchronized Optional<Capture> previewedFrame() {
        return endsInPreview
                ? Optional.of(captures.get(captures.size() - 1)).filter(last -> last.kind() != Capture.Kind.SCREENSHOT)
                : Optional.empty();
    }

    synchronized long bytes() {
        return bytes;
    }

    private void append(Capture capture, boolean preview) {
        captures.add(capture);
        bytes += capture.data().length;
        endsInPreview = preview;
        notifyAll();
    }

    /** One viewer's place in the backlog. */
    final class Reader {
        private long reading = -1;
        private int position;

        Capture next() throws InterruptedException {
            synchronized (Backlog.this) {
                while (!hasNext()) {
                    Backlog.this.wait();
                }
                if (reading != edition) {
                    reading = edition;
                    position = 0;
                }
                return captures.get(position++);
            }
        }

        boolean hasNext() {
            synchronized (Backlog.this) {
                return (reading == edition ? position : 0) < captures.size();
            }
        }

        /** Waits for a fresh start, which mends any damage, and says whether one came in time. */
        boolean awaitFreshStart(Duration timeout) throws InterruptedException {
            long deadline = System.nanoTime() + timeout.toNanos();
            synchronized (Backlog.this) {
                while (reading == edition && deadline - System.nanoTime() > 0) {
                    TimeUnit.NANOSECONDS.timedWait(Backlog.this, deadline - System.nanoTime());
                }
                return reading != edition;
            }
        }
    }
}
