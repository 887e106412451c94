package dev.pitwall.recorder;

import dev.pitwall.recorder.storage.LogLine;
import dev.pitwall.recorder.storage.PinnedRanges;
import dev.pitwall.recorder.storage.RecordedEvents;
import dev.pitwall.recorder.storage.RecordingStore;
import dev.pitwall.recorder.storage.TimeRange;
import dev.pitwall.recorder.storage.TrackCodec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ObjectUtils;

/** Freezes the stretch around each incident, and copies into it what the log archive and the journal will prune. */
final class RecordingPins {
    private static final int LINES_A_BLOCK = 2_000;

    private final RecordingStore recordings;
    private final PinnedRanges stretches;
    private final RecorderSources sources;

    RecordingPins(RecordingStore recordings, PinnedRanges stretches, RecorderSources sources) {
        this.recordings = recordings;
        this.stretches = stretches;
        this.sources = sources;
    }

    void pin(PinnedRanges.Pin pin) {
        if (recordings.recordedIn(pin.device(), pin.span()).isPresent()) {
            stretches.add(pin);
        }
    }

    /** Seals the stretches that end by {@code time}, or are cut short there. */
    void seal(String device, Instant time, boolean cutShort) {
        for (PinnedRanges.Pin stretch :
                stretches.dueBy(device, cutShort ? Instant.ofEpochMilli(Long.MAX_VALUE) : time)) {
            uncopied(device, stretch.span()).forEach(part -> copy(device, part));
            stretches.seal(stretch);
        }
    }

    /** Stretches overlap in a crash loop, and a hang or a mark can be saved after a later incident. */
    private List<TimeRange> uncopied(String device, TimeRange span) {
        List<TimeRange> parts = new ArrayList<>();
        Instant next = span.from();
        for (RecordingStore.Run run : recordings.logRuns(device, span)) {
            if (run.span().from().isAfter(next)) {
                parts.add(new TimeRange(next, run.span().from().minusMillis(1)));
            }
            next = ObjectUtils.max(next, run.span().to().plusMillis(1));
        }
        if (!next.isAfter(span.to())) {
            parts.add(new TimeRange(next, span.to()));
        }
        return parts;
    }

    private void copy(String device, TimeRange span) {
        LogCopy log = new LogCopy(device, span.from());
        sources.logs().forEachBetween(device, span.from(), span.to(), entry -> log.add(LogLine.of(entry)));
        log.flush();
        RecordedEvents calls = RecordedClip.calls(sources.journal(), device, span);
        if (calls.hasAny()) {
            TimeRange covered = new TimeRange(
                    calls.input().get(0).time(),
                    calls.input().get(calls.input().size() - 1).time());
            recordings.begin(device, RecordingStore.Track.EVENTS, covered, TrackCodec.ofJson(calls));
        }
    }

    /** Each run begins where the last ended, so that the quiet between two lines is not taken for a part to copy. */
    private final class LogCopy {
        private final String device;
        private final List<LogLine> lines = new ArrayList<>();
        private Instant reached;

        LogCopy(String device, Instant from) {
            this.device = device;
            reached = from;
        }

        void add(LogLine line) {
            lines.add(line);
            if (lines.size() == LINES_A_BLOCK) {
                flush();
            }
        }

        void flush() {
            List<Instant> times = lines.stream().map(LogLine::time).sorted().toList();
            if (!times.isEmpty()) {
                TimeRange span = new TimeRange(ObjectUtils.min(reached, times.get(0)), times.get(times.size() - 1));
                recordings.begin(device, RecordingStore.Track.LOG, span, TrackCodec.ofJson(lines));
                reached = span.to();
                lines.clear();
            }
        }
    }
}
