package dev.pitwall.recorder;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Threads;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.metrics.Metrics;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.mirror.StreamStatus;
import dev.pitwall.perf.Sampler;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Everything that listens to one device for the recorder. Each part resumes by itself after a reboot. */
final class RecorderSubscriptions implements AutoCloseable {
    private static final int MAIN_DISPLAY = 0;

    private static final Duration SAMPLE_EVERY = Duration.ofSeconds(2);
    private static final int SAMPLES_BETWEEN_APP_CHECKS = 3;
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final Duration RETRY_AFTER_REFUSAL = Duration.ofMinutes(1);

    private final DeviceController device;
    private final RecorderSources sources;
    private final ScreenTrack screen;
    private final EventTrack events;
    private final Scope scope = Scope.untilCancelled();
    private final List<Subscription> subscriptions;
    private volatile boolean showing = true;
    private volatile @Nullable String whyNoTouches = "Its touch panel has not been found yet.";

    /** {@code chosenApp} gives the app to measure, or nothing for the one in front. */
    RecorderSubscriptions(
            DeviceController device,
            RecorderSources sources,
            ScreenTrack screen,
            EventTrack events,
            Supplier<Optional<PackageName>> chosenApp) {
        this.device = device;
        this.sources = sources;
        this.screen = screen;
        this.events = events;
        sources.logs().capture(device.key(), sources.feeds().of(device));
        subscriptions = List.of(
                sources.mirrors().onCapture(device, MAIN_DISPLAY, screen::add),
                sources.mirrors().onStatus(device, MAIN_DISPLAY, this::noteGap),
                sources.vehicles().of(device).feed().subscribe(events::add));
        Threads.start("recorder-metrics", () -> keepUp(() -> sample(chosenApp), refusal -> {}));
        Threads.start(
                "recorder-touches",
                () -> keepUp(this::listenToTouchscreen, refusal -> whyNoTouches = refusal.getMessage()));
    }

    Optional<String> whyNoTouches() {
        return Optional.ofNullable(whyNoTouches);
    }

    @Override
    public void close() {
        scope.cancel();
        subscriptions.forEach(Subscription::close);
        screen.gapFrom(Instant.now());
    }

    private void noteGap(StreamStatus status) {
        boolean live = status instanceof StreamStatus.Live;
        if (status instanceof StreamStatus.Starting || live == showing) {
            return;
        }
        showing = live;
        if (!showing) {
            screen.gapFrom(Instant.now());
        }
        if (status instanceof StreamStatus.Waiting waiting) {
            events.note(waiting.reason());
        } else if (status instanceof StreamStatus.Asleep) {
            events.note("The display is off.");
        } else {
            events.note(showing ? "The picture is back." : "The display cannot be captured.");
        }
    }

    private void keepUp(Runnable listening, Consumer<PitwallException> onRefusal) {
        Duration pause = Duration.ZERO;
        while (scope.pause(pause)) {
            pause = RETRY;
            try {
                device.link().awaitOnline(scope);
                listening.run();
            } catch (PitwallException e) {
                onRefusal.accept(e);
                pause = e.code() == ErrorCode.UNSUPPORTED ? RETRY_AFTER_REFUSAL : RETRY;
            }
        }
    }

    private void sample(Supplier<Optional<PackageName>> chosenApp) {
        Supplier<Optional<PackageName>> subject = () ->
                chosenApp.get().or(() -> device.diagnostics().frontApp(scope).map(PackageName::new));
        Optional<PackageName> app = subject.get();
        Sampler sampler = new Sampler(device, app.orElse(null), Sampler.EVERYTHING, Metrics.Depth.GENTLE);
        do {
            for (int i = 0; i < SAMPLES_BETWEEN_APP_CHECKS; i++) {
                scope.sleep(i == 0 ? Duration.ZERO : SAMPLE_EVERY);
                events.add(sampler.next(scope));
            }
        } while (subject.get().equals(app) && scope.pause(SAMPLE_EVERY));
    }

    private void listenToTouchscreen() {
        TouchscreenCalls calls = new TouchscreenCalls(device, sources.journal(), scope);
        device.touchscreen().follow(scope, () -> whyNoTouches = null, calls::landed, touch -> {
            JournalEntry call = calls.of(touch);
            screen.leaveOutIfSecret(call);
            events.add(call);
        });
    }
}
