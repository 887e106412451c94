package dev.pitwall.ui.recorder;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import dev.pitwall.incident.Incident;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.recorder.RecordedClip;
import dev.pitwall.repro.script.Step;
import dev.pitwall.ui.chart.Marker;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Something that happened in a recording, in words. */
record TimelineEntry(Instant time, Marker.Kind kind, String words) {
    /** Oldest first. */
    static List<TimelineEntry> in(RecordedClip clip, List<Incident> incidents) {
        return Stream.of(
                        clip.events().input().stream().map(TimelineEntry::of),
                        clip.events().notes().stream()
                                .map(note -> new TimelineEntry(note.time(), Marker.Kind.RESTART, note.text())),
                        incidents.stream()
                                .map(incident -> new TimelineEntry(
                                        incident.time(),
                                        incident.crash() == null ? Marker.Kind.NOTE : Marker.Kind.CRASH,
                                        incident.title())))
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(TimelineEntry::time))
                .toList();
    }

    Marker marker() {
        return new Marker(time.toEpochMilli(), kind, words);
    }

    private static TimelineEntry of(JournalEntry call) {
        JsonNode element = requireNonNullElse(call.result(), Json.object()).path("element");
        String words = Step.of(call.call()).describe() + (element.isTextual() ? " on " + element : "");
        return new TimelineEntry(
                call.time(), Marker.Kind.INPUT, words + " · " + call.caller().name());
    }
}
