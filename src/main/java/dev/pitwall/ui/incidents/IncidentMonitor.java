package dev.pitwall.ui.incidents;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.Scope;
import dev.pitwall.crash.Crash;
import dev.pitwall.crash.CrashWatch;
import dev.pitwall.crash.Crashes;
import dev.pitwall.device.DeviceController;
import dev.pitwall.incident.Incident;
import dev.pitwall.incident.Incidents;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.shell.Pane;
import dev.pitwall.ui.shell.Workbench;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Saves the selected device's crashes for as long as the window is open, and announces each new one. */
final class IncidentMonitor {
    /** Dropbox gets an ANR's stack some seconds after the log has told of it. */
    private static final Duration UNTIL_TRACE = Duration.ofSeconds(4);

    private static final Duration RETRY = Duration.ofSeconds(3);

    private final Workbench workbench;
    private final Supplier<Crashes> crashes;
    private final Consumer<Incident> show;
    private final Instant opened = Instant.now();
    private final UnseenFaults unseen = new UnseenFaults();
    private @Nullable Incident newest;

    IncidentMonitor(Workbench workbench, Supplier<Crashes> crashes, Consumer<Incident> show) {
        this.workbench = workbench;
        this.crashes = crashes;
        this.show = show;
    }

    void start(Incidents incidents) {
        workbench.onClose(incidents.onAdded(this::announceIfJustMissed));
        workbench.onClose(workbench
                .selection()
                .whileOnline(device -> workbench
                        .background()
                        .poll(
                                RETRY,
                                scope -> watch(device, incidents, scope),
                                ended -> {},
                                // A unit that is still booting refuses, and is asked again.
                                refusal -> {})));
        workbench.panes().showing(Pane.INCIDENTS).subscribe((was, now) -> {
            if (now && unseen.count() > 0) {
                unseen.clear();
                showCount();
                show.accept(requireNonNull(newest));
            }
        });
    }

    private boolean watch(DeviceController device, Incidents incidents, Scope scope) {
        AtomicBoolean traceDue = new AtomicBoolean();
        try (CrashWatch watch = crashes.get().watch(device, scope)) {
            watch.onCrash(crash -> traceDue.compareAndSet(false, crash.kind() == Crash.Kind.ANR));
            // Not only through onAdded: an MCP server or a command may have saved the crash first.
            watch.onCrash(crash -> {
                Incident incident = incidents.record(device, null, crash);
                Platform.runLater(() -> announce(incident));
            });
            crashes.get().recent(device, scope);
            while (scope.pause(Duration.ofSeconds(1))) {
                if (traceDue.getAndSet(false)) {
                    scope.sleep(UNTIL_TRACE);
                    crashes.get().recent(device, scope);
                }
            }
            return true;
        }
    }

    /**
     * A crash during a boot comes before any watch. Only the log can date it: dropbox's times mean nothing on a unit
     * that starts in 1970.
     */
    private void announceIfJustMissed(Incident incident) {
        Crash crash = incident.crash();
        if (crash != null
                && crash.source() == Crash.Source.LOG
                && crash.hostTime() != null
                && incident.time().isAfter(opened)) {
            Platform.runLater(() -> announce(incident));
        }
    }

    private void announce(Incident incident) {
        if (requireNonNull(incident.crash()).routine()) {
            return;
        }
        newest = incident;
        if (workbench.panes().showing(Pane.INCIDENTS).get() || unseen.add(incident)) {
            workbench.toasts().error(incident.title(), new Action("Show", () -> show.accept(incident)));
        }
        showCount();
    }

    private void showCount() {
        workbench.panes().badge(Pane.INCIDENTS, unseen.count());
    }
}
