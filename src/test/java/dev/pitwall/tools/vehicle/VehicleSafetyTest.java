package dev.pitwall.tools.vehicle;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Scope;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.car.Vehicle;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.SystemProperties;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.CarCommands;
import dev.pitwall.testing.Eventually;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.DeviceChoice;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.vehicle.PropertyTools.VehicleSet;
import dev.pitwall.vehicle.Vehicles;
import dev.pitwall.vehicle.bench.BenchCommand;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VehicleSafetyTest {
    private static final String TAP = "{'x': 5, 'y': 5}";
    private static final String RELAY = "{'name': 'Relay'}";

    @TempDir
    Path folder;

    @Test
    void whatAKilledPitwallInjectedIsRestoredAtTheNextStart() throws IOException {
        try (Bench bench = Bench.throughAdb(folder)) {
            bench.call("launch_app", "{'package': 'com.example.navigation'}");
            bench.call("find_and_tap", "{'resource_id': 'search'}");
            int keys = keyboardPixels(bench);
            HostFiles.writeText(
                    folder.resolve("drive.csv"),
                    "time,property,value\n0,GEAR_SELECTION,D\n0,PERF_VEHICLE_SPEED,50 km/h\n600,wait,");
            Process pitwall = bench.commandLine()
                    .builder("call", "vehicle_scenario", "{\"path\": \"drive.csv\"}", "--yes")
                    .start();
            try {
                Eventually.until(() -> bench.unit().vehicle().blocksKeyboard());
                Eventually.holds(() -> assertThat(keyboardPixels(bench)).isNotEqualTo(keys));
                assertThat(bench.unit()
                                .shell("uiautomator dump --windows /sdcard/all.xml; cat /sdcard/all.xml")
                                .stdout())
                        .contains("Keyboard not available while driving");
                assertThat(bench.call("vehicle_get", "{}").get("speed_kmh").asDouble())
                        .isEqualTo(50);
                // This one stays out of it from here on.
                bench.restart();
            } finally {
                Eventually.exitCode(pitwall.destroyForcibly());
            }
            assertThat(bench.unit().vehicle().speed()).isGreaterThan(13);

            assertThat(bench.commandLine().run("call", "list_displays").exitCode())
                    .isZero();

            assertThat(bench.unit().vehicle().speed()).isZero();
            assertThat(bench.unit().vehicle().gear()).hasToString("PARK");
            assertThat(bench.unit().vehicle().restrictions()).isZero();
        }
    }

    @Test
    void whatCallSetStaysAndComesBackWhenARunAboveItEnds() {
        try (Bench bench = Bench.demo(folder)) {
            assertThat(bench.commandLine()
                            .run("call", "vehicle_set", "{\"property\":\"GEAR_SELECTION\",\"value\":\"N\"}", "--yes")
                            .exitCode())
                    .isZero();
            Session model = model(bench);
            set(bench, model, "GEAR_SELECTION", "R");
            bench.call(model, "vehicle_restore", "{'only_own': true}");
            assertThat(bench.unit().vehicle().gear()).hasToString("NEUTRAL");

            set(bench, model, "GEAR_SELECTION", "D");
            set(bench, model, "NIGHT_MODE", "on");
            bench.wiring().core().stop().set();
            bench.restart();
            assertThat(bench.unit().vehicle().gear()).hasToString("NEUTRAL");
            assertThat(bench.unit().vehicle().isNight()).isFalse();
            assertThat(bench.call("vehicle_get", "{}").get("injected")).hasToString("[\"GEAR_SELECTION\"]");
        }
    }

    @Test
    void aRunThatIsCancelledAsItInjectsStillUncoversWhatAPersonSet() {
        try (Bench bench = Bench.demo(folder)) {
            set(bench, bench.person(), "GEAR_SELECTION", "N");
            Session run = model(bench);
            Scope cancelled = bench.scope().child();
            bench.unit().vehicle().onChange(vehicle -> {
                // A resent speed is a change too, and may come first.
                if (vehicle.gear() == Vehicle.Gear.REVERSE) {
                    cancelled.cancel();
                }
            });
            assertFails(
                    ErrorCode.ADB_KILLED,
                    () -> bench.wiring().gate().call(VehicleSet.injecting(PropertyIds.GEAR, "R"), run, cancelled));
            assertThat(bench.unit().vehicle().gear()).hasToString("REVERSE");

            bench.call(run, "vehicle_restore", "{'only_own': true}");
            assertThat(bench.unit().vehicle().gear()).hasToString("NEUTRAL");
        }
    }

    @Test
    void anInjectionFromBeforeARebootNeverComesBack() {
        try (Bench bench = Bench.demo(folder)) {
            set(bench, bench.person(), "GEAR_SELECTION", "D");
            bench.unit().vehicle().restart();
            assertThat(bench.call("vehicle_get", "{}").get("injected")).isEmpty();
            set(bench, model(bench), "GEAR_SELECTION", "R");
            bench.restart();
            assertThat(bench.unit().vehicle().gear()).hasToString("PARK");
        }
    }

    @Test
    void aUnitThatWasAwayWhenTheRunEndedIsRestoredWhenItIsBack() {
        try (Bench bench = Bench.demo(folder)) {
            set(bench, model(bench), "NIGHT_MODE", "on");
            bench.unit().unplug();
            bench.restart();
            assertThat(bench.unit().vehicle().isNight()).isTrue();
            bench.unit().plug();
            assertThat(bench.call("vehicle_get", "{}").get("night").asBoolean()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void realMotionLeavesModelsOnlyReadingUntilAPersonSaysItIsABench(boolean userBuild) {
        try (Bench bench = Bench.demo(
                folder, DemoOptions.defaults().withUserBuild(userBuild).withFaults(Fault.REAL_MOTION))) {
            Session model = model(bench);
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model, "tap", TAP))
                    .contains("--bench");
            assertFails(ErrorCode.POLICY_DENIED, () -> set(bench, model, "GEAR_SELECTION", "P"));
            BenchCommand.save(bench.wiring().settings(), List.of(new BenchCommand("Relay", "echo on", 30)));
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model, "bench_command", "{'name': 'Relay'}"))
                    .contains("--bench");
            assertThat(bench.call(model, "vehicle_get", "{}").get("real_motion").asBoolean())
                    .isTrue();
            bench.call("tap", TAP);

            HostFiles.writeText(folder.resolve("tick.csv"), "time,property,value\n0,power,resume");
            String tick = "{\"path\": \"tick.csv\"}";
            assertThat(bench.commandLine()
                            .run("call", "vehicle_scenario", tick, "--yes")
                            .errorCode())
                    .isEqualTo("POLICY_DENIED");
            assertThat(bench.commandLine()
                            .run("call", "vehicle_scenario", tick, "--yes", "--bench")
                            .exitCode())
                    .isZero();
        }
    }

    @Test
    void injectedMotionIsNotRealAndAnInjectedParkHidesNothing() {
        try (Bench bench = Bench.demo(folder)) {
            Session model = model(bench);
            set(bench, bench.person(), "GEAR_SELECTION", "D");
            set(bench, bench.person(), "PERF_VEHICLE_SPEED", "20");
            bench.call(model, "tap", TAP);

            bench.unit().faults().enable(Fault.REAL_MOTION);
            set(bench, bench.person(), "GEAR_SELECTION", "P");
            assertThat(bench.call("vehicle_get", "{}").get("driving_state").asText())
                    .isEqualTo("parked");
            Eventually.holds(() -> assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model, "tap", TAP)));
            bench.call(model, "vehicle_restore", "{}");
            assertThat(bench.unit().vehicle().gear()).hasToString("DRIVE");
        }
    }

    @Test
    void aBootedUnitWhoseCarServiceHasNeverAnsweredHoldsModelsUntilItDoesOrIsOnABench() {
        try (Bench bench = Bench.demo(folder)) {
            CarCommands car = CarCommands.of(bench.unit());
            bench.unit().registry().dumps().add("car_service", call -> call.succeed("DUMP TIMEOUT (10000ms) EXPIRED"));
            BenchCommand.save(bench.wiring().settings(), List.of(new BenchCommand("Relay", "echo on", 30)));
            Session model = model(bench);
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model, "tap", TAP))
                    .contains("never answered", "--bench");
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model, "bench_command", RELAY));
            bench.call(model, "list_displays", "{}");
            bench.call("tap", TAP);

            bench.wiring().settings().override(Vehicles.ON_RACK, true);
            bench.call(model, "tap", TAP);

            bench.restart();
            bench.unit()
                    .registry()
                    .dumps()
                    .add(
                            "car_service",
                            call -> call.arg(0).equals("--services")
                                    ? call.succeed("Current Driving State: -1")
                                    : car.dump().run(call));
            assertThat(bench.call("vehicle_get", "{}").get("driving_state").asText())
                    .isEqualTo("unknown");
            bench.call(model(bench), "tap", TAP);
        }
    }

    @Test
    void aBenchCommandRunsWhileTheUnitIsBootingOrOffUnlessItWasLastSeenMoving() {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withFaults(Fault.REAL_MOTION))) {
            BenchCommand.save(bench.wiring().settings(), List.of(new BenchCommand("Relay", "echo on", 30)));
            SystemProperties properties = bench.unit().android().properties();
            CarCommands car = CarCommands.of(bench.unit());
            Session model = model(bench);
            bench.unit().unplug();
            bench.call(model, "bench_command", RELAY);

            properties.set("sys.boot_completed", "");
            bench.unit().registry().dumps().add("car_service", call -> call.succeed("Can't find service: car_service"));
            bench.unit().plug();
            bench.call(model, "bench_command", RELAY);

            bench.unit().registry().dumps().add("car_service", car.dump());
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model, "bench_command", RELAY));
            bench.unit().unplug();
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model, "bench_command", RELAY))
                    .contains("last seen moving");

            bench.restart();
            Session later =
                    model(bench).on(new DeviceChoice.BySerial(bench.unit().serial()));
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(later, "bench_command", RELAY))
                    .contains("last seen moving");
        }
    }

    @Test
    void aPhoneHoldsNothing() {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withFaults(Fault.NOT_AUTOMOTIVE))) {
            assertThat(bench.call(model(bench), "tap", TAP).isObject()).isTrue();
        }
    }

    /** A digest of the part of the picture where the keyboard is. */
    private static int keyboardPixels(Bench bench) throws IOException {
        BufferedImage screen =
                ImageIO.read(new File(bench.call("screenshot", "{}").get("path").asText()));
        return Arrays.hashCode(screen.getRGB(600, 450, 700, 150, null, 0, 700));
    }

    private static Session model(Bench bench) {
        return bench.session(new Caller(Caller.Kind.MCP, "client"), Approver.YES);
    }

    private static void set(Bench bench, Session session, String property, String value) {
        bench.call(session, "vehicle_set", "{'property': '" + property + "', 'value': '" + value + "'}");
    }
}
