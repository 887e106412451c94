package dev.pitwall.incident;

import dev.pitwall.recorder.storage.PinPolicy;
import dev.pitwall.recorder.storage.PinnedRanges.Pin;
import dev.pitwall.recorder.storage.TimeRange;
import dev.pitwall.store.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Has the recorder pin the minutes around each incident. A pin has its incident's id. */
public record IncidentPins(Database database, Incidents incidents) implements PinPolicy {
    private static final Duration BEFORE = Duration.ofMinutes(3);
    private static final Duration AFTER = Duration.ofSeconds(10);
    /** A hang is saved some time after it began. */
    private static final Duration MAX_DELAY = Duration.ofMinutes(1);

    static Pin of(Incident incident) {
        return new Pin(incident.id(), incident.device(), TimeRange.around(incident.time(), BEFORE, AFTER));
    }

    @Override
    public List<Pin> due(String device, Instant now) {
        return incidents.between(device, now.minus(MAX_DELAY), now.plus(MAX_DELAY)).stream()
                .filter(Incident::isWorthRecording)
                .map(IncidentPins::of)
                .toList();
    }

    /** A dismissed incident's, else that of a crash which was recorded again, else the oldest crash's. Never a mark's. */
    @Override
    public Optional<Long> leastWanted() {
        return database.first("""
                SELECT id FROM (
                    SELECT id, time, dismissed, signature,
                           row_number() OVER (PARTITION BY signature ORDER BY time DESC) > 1 AS repeated
                    FROM incidents JOIN recorder_stretches ON incident = id)
                WHERE dismissed OR signature IS NOT NULL ORDER BY dismissed DESC, repeated DESC, time LIMIT 1""", row -> row.number("id"));
    }
}
