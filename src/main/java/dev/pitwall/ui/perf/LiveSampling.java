package dev.pitwall.ui.perf;

import dev.pitwall.core.Subscription;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.metrics.Metrics;
import dev.pitwall.incident.Incidents;
import dev.pitwall.journal.Journal;
import dev.pitwall.perf.MemoryGrowth;
import dev.pitwall.perf.Metric;
import dev.pitwall.perf.MetricHistory;
import dev.pitwall.perf.Sample;
import dev.pitwall.perf.Sampler;
import dev.pitwall.ui.chart.Marker;
import dev.pitwall.ui.shell.Selection;
import dev.pitwall.ui.shell.Workbench;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Samples the selected device once a second, from when the tab is first opened, and keeps what the chart shows. */
final class LiveSampling {
    private static final Duration INTERVAL = Duration.ofSeconds(1);
    private static final Duration FRONT_APP_POLL = Duration.ofSeconds(2);
    private static final int MAX_MARKERS = 20_000;

    private final Workbench workbench;
    private final MetricHistory history = new MetricHistory();
    private final ObservableList<Marker> markers;
    private final Runnable onSample;
    private final BooleanProperty paused = new SimpleBooleanProperty();
    private final ObjectProperty<@Nullable String> frontApp = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable String> app = new SimpleObjectProperty<>();
    private final StringProperty warning = new SimpleStringProperty("");
    private Subscription sampling = () -> {};
    private Subscription lookingForFront = () -> {};

    LiveSampling(Workbench workbench, ObservableList<Marker> markers, Runnable onSample) {
        this.workbench = workbench;
        this.markers = markers;
        this.onSample = onSample;
    }

    void start(Journal journal, Incidents incidents) {
        Selection selection = workbench.selection();
        app.bind(Bindings.createObjectBinding(
                () -> selection.app().get() == null
                        ? frontApp.get()
                        : selection.app().get(),
                selection.app(),
                frontApp));
        app.subscribe((was, now) -> {
            Optional.ofNullable(now).ifPresent(name -> mark(Instant.now(), Marker.Kind.NOTE, "Measuring " + name));
            resample();
        });
        paused.subscribe(this::resample);
        paused.subscribe(this::lookForFrontApp);
        selection.app().subscribe(this::lookForFrontApp);
        workbench.onClose(selection.whileSelected(device -> {
            frontApp.set(null);
            clear();
            resample();
            lookForFrontApp();
            return marksOf(device, journal, incidents);
        }));
    }

    MetricHistory history() {
        return history;
    }

    BooleanProperty paused() {
        return paused;
    }

    /** The app that was chosen, else the one in front. */
    ReadOnlyObjectProperty<@Nullable String> app() {
        return app;
    }

    /** Steady growth, or why the app cannot be measured; empty if all is well. */
    ReadOnlyStringProperty warning() {
        return warning;
    }

    void clear() {
        history.clear();
        markers.clear();
        warning.set("");
    }

    private void resample() {
        sampling.close();
        history.interrupt();
        DeviceController device = workbench.selection().device().get();
        if (device == null || paused.get()) {
            return;
        }
        String name = app.get();
        sampling = workbench
                .background()
                .run(scope -> new Sampler(
                                device,
                                name == null ? null : new PackageName(name),
                                Sampler.EVERYTHING,
                                Metrics.Depth.GENTLE)
                        .follow(
                                INTERVAL,
                                scope,
                                sample -> Platform.runLater(() -> {
                                    if (!scope.isOver()) {
                                        add(sample, name);
                                    }
                                })));
    }

    private void lookForFrontApp() {
        lookingForFront.close();
        DeviceController device = workbench.selection().device().get();
        if (device != null && !paused.get() && workbench.selection().app().get() == null) {
            lookingForFront = workbench
                    .background()
                    .poll(
                            FRONT_APP_POLL,
                            scope -> device.diagnostics().frontApp(scope),
                            found -> found.ifPresent(frontApp::set),
                            workbench.toasts()::failure);
        }
    }

    private void add(Sample sample, @Nullable String name) {
        history.add(sample);
        if (sample.restarted()) {
            mark(sample.time(), Marker.Kind.RESTART, "Restarted as pid " + sample.pid());
        }
        String unmeasured = name == null ? null : sample.unavailable().get(Metric.TOTAL_PSS_KB);
        warning.set(
                unmeasured != null
                        ? unmeasured
                        : history.growth().map(MemoryGrowth::describe).orElse(""));
        onSample.run();
    }

    private Subscription marksOf(DeviceController device, Journal journal, Incidents incidents) {
        AtomicLong lastSeen = new AtomicLong(-1);
        // Polled, so that what an MCP client or a command does in another process is marked too.
        Subscription calls = workbench
                .background()
                .poll(
                        INTERVAL,
                        scope -> {
                            List<Journal.Numbered> fresh =
                                    journal.after(lastSeen.updateAndGet(id -> id < 0 ? journal.lastId() : id), 500);
                            fresh.forEach(call -> lastSeen.set(call.id()));
                            return fresh;
                        },
                        fresh -> fresh.stream()
                                .map(Journal.Numbered::entry)
                                .filter(call -> call.acted() && device.key().equals(call.device()))
                                .forEach(call -> mark(
                                        call.time(),
                                        Marker.Kind.INPUT,
                                        call.tool() + " by " + call.caller().name())),
                        workbench.toasts()::failure);
        Subscription crashes = incidents.onAdded(incident -> {
            if (incident.device().equals(device.key())) {
                Platform.runLater(() -> mark(
                        incident.time(),
                        incident.crash() == null ? Marker.Kind.NOTE : Marker.Kind.CRASH,
                        incident.title()));
            }
        });
        return () -> {
            calls.close();
            crashes.close();
        };
    }

    private void mark(Instant time, Marker.Kind kind, String label) {
        markers.remove(0, markers.size() < MAX_MARKERS ? 0 : MAX_MARKERS / 10);
        markers.add(new Marker(time.toEpochMilli(), kind, label));
    }
}
