package dev.pitwall.incident;

import dev.pitwall.recorder.FlightRecorder;
import dev.pitwall.recorder.RecordedClip;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Incidents with what was recorded around them. Its methods may wait for the disk. */
public record IncidentRecordings(Incidents incidents, FlightRecorder recorder) {
    /** Saves this moment as an incident, and pins what has been recorded around it. */
    public Incident mark(String device, Instant time, String note) {
        Incident mark = incidents.mark(device, time, note);
        recorder.pin(IncidentPins.of(mark));
        return mark;
    }

    /** The incidents whose recordings are pinned, newest first. */
    public List<Incident> pinned(String device) {
        return recorder.pins(device).stream()
                .flatMap(pin -> incidents.find(pin.id()).stream())
                .toList();
    }

    /** Absent if nothing was recorded around it, or that has been released and pruned. */
    public Optional<RecordedClip> around(Incident incident) {
        return recorder.recorded(incident.device(), IncidentPins.of(incident).span());
    }

    /** Oldest first. */
    public List<Incident> in(RecordedClip clip) {
        return incidents.between(clip.device(), clip.span().from(), clip.span().to()).stream()
                .filter(Incident::isWorthRecording)
                .toList();
    }

    /** Lets its recording be pruned like the rest. */
    public void release(Incident incident) {
        recorder.release(incident.id());
    }
}
