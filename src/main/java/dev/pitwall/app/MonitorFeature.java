package dev.pitwall.app;

import dev.pitwall.core.Lazy;
import dev.pitwall.crash.Crashes;
import dev.pitwall.incident.IncidentPins;
import dev.pitwall.incident.Incidents;
import dev.pitwall.monitor.Monitors;
import dev.pitwall.recorder.FlightRecorder;
import dev.pitwall.recorder.RecorderSources;
import dev.pitwall.vehicle.Vehicles;

/** The monitor of each device, and the services that it runs. */
final class MonitorFeature implements Feature {
    private final Incidents incidents;
    private final Crashes crashes;
    private final Vehicles vehicles;
    private final Lazy<FlightRecorder> recorder;
    private final Monitors monitors;

    MonitorFeature(CoreServices core, MirrorFeature mirror, LogcatFeature logcat) {
        incidents = new Incidents(core.database());
        crashes = new Crashes(logcat.feeds(), incidents);
        vehicles = new Vehicles(core.database(), core.journal(), core.settings());
        recorder = new Lazy<>(() -> new FlightRecorder(
                core.database(),
                core.leases(),
                core.settings(),
                new RecorderSources(
                        mirror.mirrors(),
                        logcat.logs(),
                        core.journal(),
                        new IncidentPins(core.database(), incidents))));
        monitors = new Monitors(new Monitors.Services(logcat.feeds(), logcat::logs, crashes, vehicles, recorder));
    }

    Monitors monitors() {
        return monitors;
    }

    Incidents incidents() {
        return incidents;
    }

    Crashes crashes() {
        return crashes;
    }

    Vehicles vehicles() {
        return vehicles;
    }

    FlightRecorder recorder() {
        return recorder.get();
    }

    @Override
    public void close() {
        try (vehicles;
                monitors) {
            recorder.ifMade().ifPresent(FlightRecorder::close);
        }
    }
}
