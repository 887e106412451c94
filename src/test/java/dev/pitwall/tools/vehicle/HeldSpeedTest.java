package dev.pitwall.tools.vehicle;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.car.Vehicle;
import dev.pitwall.demo.car.VehicleHal;
import dev.pitwall.demo.car.VehicleProperty;
import dev.pitwall.demo.os.DeviceClock;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Registry;
import dev.pitwall.device.vehicle.CarService;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.CarCommands;
import dev.pitwall.testing.Eventually;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.Session;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeldSpeedTest {
    private static final String FOLDER = "/data/local/tmp/pitwall-speed";
    private static final VehicleProperty SPEED = VehicleProperty.PERF_VEHICLE_SPEED;

    @TempDir
    Path folder;

    @Test
    void eachSpeedOutlastsTheVehiclesReportsAndIsInForceWhenItsCallReturns() {
        try (Bench bench = Bench.throughAdb(folder)) {
            Vehicle vehicle = bench.unit().vehicle();
            set(bench, bench.person(), "GEAR_SELECTION", "D");
            List<Double> seen = speedsWhileAnInjectionLasts(bench);

            assertThat(set(bench, bench.session(Caller.WINDOW, Approver.YES), "PERF_VEHICLE_SPEED", "20")
                            .has("held_for_ms"))
                    .isFalse();
            int events = speedEvents(vehicle);
            Eventually.until(() -> speedEvents(vehicle) > events + 12 && vehicle.speed() == 20);
            assertThat(vehicle.hal().heard(SPEED, 0).timestampNanos())
                    .isLessThan(bench.unit().android().clock().uptimeNanos() + 2_000_000_000L);

            Session run = bench.session(new Caller(Caller.Kind.MCP, "client"), Approver.YES);
            set(bench, run, "PERF_VEHICLE_SPEED", "5");
            assertThat(vehicle.speed()).isEqualTo(5);
            set(bench, run, "PERF_VEHICLE_SPEED", "0");
            assertThat(vehicle.speed()).isZero();
            bench.call(run, "vehicle_restore", "{'only_own': true}");
            assertThat(vehicle.speed()).isEqualTo(20);
            bench.call("vehicle_restore", "{}");
            assertThat(vehicle.speed()).isZero();

            assertThat(seen).containsSubsequence(20.0, 5.0, 20.0).doesNotContain(0.0);
            assertThat(isHolding(bench)).isFalse();
        }
    }

    @Test
    void afterACallTheUnitHoldsItUntilTheVehicleReallyMoves() {
        try (Bench bench = Bench.demo(folder)) {
            Session call = bench.session(Caller.COMMAND_LINE, Approver.YES);
            assertThat(set(bench, call, "PERF_VEHICLE_SPEED", "2")
                            .get("held_for_ms")
                            .asLong())
                    .isEqualTo(Duration.ofMinutes(30).toMillis());
            bench.restart();
            assertThat(bench.call("vehicle_get", "{}").get("injected")).hasToString("[\"PERF_VEHICLE_SPEED\"]");

            bench.unit().faults().enable(Fault.REAL_MOTION);

            assertThat(bench.call("vehicle_get", "{}").get("real_motion").asBoolean())
                    .isTrue();
            Eventually.until(() -> bench.unit().vehicle().speed() > 13 && !isHolding(bench));
            assertFails(ErrorCode.DEVICE_REFUSED, () -> set(bench, bench.person(), "PERF_VEHICLE_SPEED", "2"))
                    .contains("only while the vehicle stands");
            assertThat(bench.unit().vehicle().speed()).isGreaterThan(13);
        }
    }

    @Test
    void aHoldEndsWithItsLeaseEvenWhereNothingIsResent() {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withAndroidVersion(15))) {
            CarService car = bench.device().car(bench.scope());
            car.speed().hold("9.0", Duration.ofSeconds(1), car.events(bench.scope()), bench.scope());
            assertThat(bench.unit().vehicle().speed()).isEqualTo(9);

            Eventually.until(() -> bench.unit().vehicle().speed() == 0 && !isHolding(bench));
        }
    }

    @Test
    void aRebootEndsAHoldThoughItsFilesStay() {
        try (Bench bench = Bench.demo(folder)) {
            set(bench, bench.person(), "PERF_VEHICLE_SPEED", "9");
            bench.unit().reboot();
            bench.call("wait_for", "{'condition': 'boot-complete'}");

            assertThat(bench.call("vehicle_get", "{}").get("injected")).isEmpty();
            assertThat(bench.unit().vehicle().speed()).isZero();
            bench.call("vehicle_restore", "{}");
            assertThat(isHolding(bench)).isFalse();
        }
    }

    @Test
    void whatCannotBeHeldIsRefusedEveryTime() {
        try (Bench bench = Bench.demo(folder)) {
            Eventually.until(() -> speedEvents(bench.unit().vehicle()) > 2);
            assertFails(ErrorCode.DEVICE_REFUSED, () -> set(bench, bench.person(), "ENV_OUTSIDE_TEMPERATURE", "-5"))
                    .contains("keeps reporting ENV_OUTSIDE_TEMPERATURE");
            assertFails(ErrorCode.DEVICE_REFUSED, () -> set(bench, bench.person(), "PERF_VEHICLE_SPEED", "-2"))
                    .contains("only a speed above 0");
            set(bench, bench.person(), "ENGINE_RPM", "900");
            assertThat(bench.call("vehicle_get", "{}").get("injected")).hasToString("[\"ENGINE_RPM\"]");
        }
    }

    @Test
    void android10SaysThatItCannotHold() {
        try (Bench bench = Bench.demo(folder)) {
            Registry registry = bench.unit().registry();
            CarCommands car = CarCommands.of(bench.unit());
            registry.dumps().add("car_service", call -> switch (call.arg(0)) {
                case "" -> car.dump().run(call);
                case "get-property-value" ->
                    car.verbs().run(call.as(call.name(), List.of(call.arg(0), "0x" + call.arg(1), call.arg(2))));
                default -> car.verbs().run(call);
            });
            registry.programs().add("getprop", call -> call.succeed(call.arg(0).endsWith("sdk") ? "29" : "userdebug"));
            Eventually.until(() -> speedEvents(bench.unit().vehicle()) > 2);

            assertFails(ErrorCode.UNSUPPORTED, () -> set(bench, bench.person(), "PERF_VEHICLE_SPEED", "20"))
                    .contains("cannot hold a speed", "before Android 11");
        }
    }

    /** An injection is dated a second ahead. A unit that stalls for longer falls back to 0, and that is no flicker. */
    private static List<Double> speedsWhileAnInjectionLasts(Bench bench) {
        DeviceClock clock = bench.unit().android().clock();
        Vehicle vehicle = bench.unit().vehicle();
        Command verbs = CarCommands.of(bench.unit()).verbs();
        AtomicLong lastsUntil = new AtomicLong();
        List<Double> seen = new CopyOnWriteArrayList<>();
        Runnable look = () -> {
            long until = lastsUntil.get();
            double speed = vehicle.speed();
            if (clock.uptimeNanos() < until) {
                seen.add(speed);
            }
        };
        vehicle.onChange(changed -> look.run());
        bench.unit().registry().services().add("car_service", call -> {
            long began = clock.uptimeNanos();
            int exitCode = verbs.run(call);
            if (call.args().contains("-t")) {
                lastsUntil.set(began + Duration.ofSeconds(1).toNanos());
                look.run();
            }
            return exitCode;
        });
        return seen;
    }

    private static boolean isHolding(Bench bench) {
        return bench.unit().android().files().isDirectory(FOLDER);
    }

    private static int speedEvents(Vehicle vehicle) {
        return vehicle.hal().events().stream()
                .filter(events -> events.last().property() == SPEED)
                .mapToInt(VehicleHal.EventCount::count)
                .sum();
    }

    private static JsonNode set(Bench bench, Session session, String property, String value) {
        return bench.call(session, "vehicle_set", "{'property': '" + property + "', 'value': '" + value + "'}");
    }
}
