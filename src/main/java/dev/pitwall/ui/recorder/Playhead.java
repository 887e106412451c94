package dev.pitwall.ui.recorder;

import dev.pitwall.recorder.storage.TimeRange;
import dev.pitwall.ui.chart.Marker;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;

/** The moment of a recording that the picture, the log and the charts all show. */
final class Playhead {
    private final ReadOnlyObjectWrapper<Instant> time;
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final TimeRange span;
    private final List<Marker> moments;
    private long lastPulse;

    Playhead(TimeRange span, List<Marker> moments, Instant start) {
        this.span = span;
        this.moments = moments;
        time = new ReadOnlyObjectWrapper<>(span.nearest(start));
        AnimationTimer pulses = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                advance();
            }
        };
        playing.subscribe((was, now) -> {
            if (now) {
                time.set(time.get().equals(span.to()) ? span.from() : time.get());
                lastPulse = System.nanoTime();
                pulses.start();
            } else {
                pulses.stop();
            }
        });
    }

    ReadOnlyObjectProperty<Instant> time() {
        return time.getReadOnlyProperty();
    }

    BooleanProperty playing() {
        return playing;
    }

    void seek(Instant to) {
        time.set(span.nearest(to));
    }

    /** The last thing that had happened by now. */
    Optional<Marker> moment() {
        return moments.stream()
                .filter(moment -> !moment.time().isAfter(time.get()))
                .reduce((earlier, later) -> later);
    }

    void previous() {
        playing.set(false);
        seek(moments.stream()
                .map(Marker::time)
                .filter(time.get()::isAfter)
                .reduce(span.from(), (earlier, later) -> later));
    }

    void next() {
        playing.set(false);
        seek(moments.stream()
                .map(Marker::time)
                .filter(time.get()::isBefore)
                .findFirst()
                .orElse(span.to()));
    }

    private void advance() {
        long now = System.nanoTime();
        seek(time.get().plusNanos(now - lastPulse));
        lastPulse = now;
        playing.set(time.get().isBefore(span.to()));
    }
}
