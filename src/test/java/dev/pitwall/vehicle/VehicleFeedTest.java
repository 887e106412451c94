package dev.pitwall.vehicle;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Workers;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.tools.Approver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VehicleFeedTest {
    @Test
    void keepsItsPauseWhileAnInjectionCannotBeRestored(@TempDir Path folder) {
        try (Bench bench = Bench.demo(folder)) {
            bench.call(
                    bench.session(new Caller(Caller.Kind.MCP, "client"), Approver.YES),
                    "vehicle_set",
                    "{'property': 'NIGHT_MODE', 'value': true}");
            bench.unit().registry().services().add("car_service", call -> call.succeed("Invalid args: no"));
            bench.restart();
            List<Long> readings = new CopyOnWriteArrayList<>();
            try (Vehicles vehicles = new Vehicles(
                    bench.wiring().core().database(),
                    bench.wiring().core().journal(),
                    bench.wiring().settings())) {
                Subscription feed =
                        vehicles.of(bench.device()).feed().subscribe(status -> readings.add(System.nanoTime()));
                try (feed) {
                    Eventually.until(() -> readings.size() >= 2);
                }
            }
            // Load can only lengthen the gap.
            assertThat(Duration.ofNanos(readings.get(1) - readings.get(0))).isGreaterThan(Duration.ofMillis(900));
        }
    }

    @Test
    void aCallThatWaitsBehindAHungReadingCanBeCancelled() {
        Workers workers = new Workers();
        CompletableFuture<Boolean> begun = new CompletableFuture<>();
        VehicleFeed feed = new VehicleFeed(
                "unit",
                scope -> {
                    begun.complete(true);
                    workers.scope().awaitEnd();
                    throw new PitwallException(ErrorCode.DEVICE_OFFLINE, "It has gone.");
                },
                (status, scope) -> Motion.AWAY,
                workers);
        Subscription polling = feed.subscribe(status -> {});
        try (polling) {
            Eventually.result(begun);
            assertFails(ErrorCode.ADB_KILLED, () -> feed.motion(Scope.within(Duration.ofMillis(50))));
        } finally {
            workers.close();
        }
    }
}
