package dev.pitwall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.testing.PitwallProcess.Outcome;
import dev.pitwall.testing.Programs;
import dev.pitwall.testing.ReservedPort;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is wrong at the bench, a command names the cause and the next step, and prints no stack. */
class BadInputTest {
    @TempDir
    Path folder;

    @Test
    void noAdb() {
        assertError(new PitwallProcess(folder).run("call", "list_devices"), "ADB_NOT_FOUND", "--demo");
    }

    @Test
    void anAdbThatCannotStartAServer() {
        Outcome outcome = new PitwallProcess(folder)
                .run("call", "list_devices", "--adb", Programs.require("false").toString());
        assertError(outcome, "ADB_LAUNCH_FAILED", "adb start-server");
    }

    @Test
    void aServerIsStartedWhenNoneAnswersAndIsLeftRunning() throws IOException, InterruptedException {
        Path adb = Programs.require("adb");
        try (ReservedPort port = ReservedPort.forAServer()) {
            PitwallProcess pitwall = new PitwallProcess(folder)
                    .with("PATH", adb.getParent())
                    .with("ANDROID_ADB_SERVER_PORT", port.number());
            try {
                assertThat(pitwall.run("call", "list_devices").out()).isEqualToIgnoringWhitespace("{\"devices\": []}");
                assertError(pitwall.with("PATH", "").run("call", "screenshot"), "NO_DEVICES", "--demo");
            } finally {
                Eventually.exitCode(
                        new ProcessBuilder(adb.toString(), "-P", "" + port.number(), "kill-server").start());
            }
        }
    }

    @Test
    void aServerThatNeverAnswers() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            PitwallProcess pitwall = new PitwallProcess(folder).with("ANDROID_ADB_SERVER_PORT", silent.getLocalPort());
            assertError(pitwall.run("call", "list_devices", "--timeout-ms", "300"), "ADB_KILLED", "--timeout-ms");
        }
    }

    @Test
    void severalDevices() throws IOException {
        try (Bench bench = Bench.throughAdb(folder);
                DemoUnit second = DemoUnit.start(DemoOptions.defaults())) {
            String serial = bench.adb().connect(second);
            PitwallProcess pitwall = bench.commandLine();
            assertError(pitwall.run("call", "list_displays"), "DEVICE_AMBIGUOUS", serial);
            assertError(pitwall.run("call", "list_displays", "--serial", "other"), "DEVICE_NOT_FOUND", serial);
            assertThat(pitwall.run("-s", serial, "call", "list_displays").exitCode())
                    .isZero();
            assertThat(pitwall.with("ANDROID_SERIAL", serial)
                            .run("call", "list_displays")
                            .exitCode())
                    .isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"UNAUTHORIZED, DEVICE_UNAUTHORIZED, Allow USB debugging", "OFFLINE, DEVICE_OFFLINE, cable"})
    void aDeviceThatIsNotReady(Fault fault, String code, String advice) {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withFaults(fault))) {
            assertError(bench.commandLine().run("call", "screenshot"), code, advice);
        }
    }

    @Test
    void doctorDescribesEachDeviceThoughOneIsNotReady() throws IOException {
        try (Bench bench = Bench.throughAdb(folder);
                DemoUnit second = DemoUnit.start(DemoOptions.defaults())) {
            String serial = bench.adb().connect(second);
            second.unplug();
            PitwallProcess pitwall = bench.commandLine()
                    .with("ADB_SERVER_SOCKET", "tcp:127.0.0.1:" + bench.adb().port());

            Eventually.holds(() -> assertThat(pitwall.run("doctor").out())
                    .containsPattern("WARN +devices")
                    .contains(serial + " is ", "Android 14"));
        }
    }

    @Test
    void flagsMayStandBeforeTheCommandEvenIfTheirValuesNameOne() {
        Outcome outcome =
                new PitwallProcess(folder).run("--adb", "stop", "--bench", "-s", "tools", "call", "list_devices");

        assertError(outcome, "ADB_NOT_FOUND", "no adb program at stop");
    }

    @Test
    void aFileWhereTheDataFolderShouldBe() throws IOException {
        Path file = Files.createFile(folder.resolve("home"));

        assertError(new PitwallProcess(folder).run("call", "list_devices"), "LOCAL_FILE_FAILED", file + " is a file");
    }

    @Test
    void aDataFolderThatIsNoPath() {
        Outcome outcome =
                new PitwallProcess(folder).with("PITWALL_HOME", "bench\0").run("doctor");

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).startsWith("pitwall: PITWALL_HOME is not a path");
    }

    @Test
    void aDamagedDatabase() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("home")).resolve("pitwall.db"), "Not a database. ".repeat(500));
        PitwallProcess pitwall = new PitwallProcess(folder);
        assertError(pitwall.run("call", "screenshot", "--demo"), "DATABASE_DAMAGED", "move it away");
        Outcome doctor = pitwall.run("doctor");
        assertThat(doctor.exitCode()).isEqualTo(1);
        assertThat(doctor.out()).containsPattern("FAIL +database .*damaged").containsPattern("OK +decoder");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"tap | {x: 1} | line 1, column 2", "tap | [] | JSON object", "tapp | {} | Did you mean tap?"})
    void badArgumentsExitWithTwo(String tool, String json, String advice) {
        Outcome outcome = new PitwallProcess(folder).run("call", tool, json, "--demo");
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.errorCode()).isEqualTo("ARGS_INVALID");
        assertThat(outcome.out()).contains(advice);
    }

    @Test
    void wrongUsageGoesToStderr() {
        Outcome outcome = new PitwallProcess(folder).run("tools", "--jsno");
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("--jsno", "pitwall tools --help");
    }

    @Test
    void noDisplay() throws IOException, InterruptedException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "other systems always have a display");
        Process window =
                new PitwallProcess(folder).builder().redirectErrorStream(true).start();
        String said = new String(window.getInputStream().readAllBytes(), UTF_8);
        assertThat(Eventually.exitCode(window)).isEqualTo(1);
        assertThat(said).contains("No window can open").doesNotContain("\tat ");
    }

    @Test
    void doctorWarnsOfWhatIsOptionalAndStillSucceeds() {
        Outcome doctor = new PitwallProcess(folder).run("doctor", "--demo");
        assertThat(doctor.exitCode()).isZero();
        assertThat(doctor.out())
                .containsPattern("OK +devices +pitwall-demo: .*Android 14")
                .containsPattern("WARN +model");
    }

    private static void assertError(Outcome outcome, String code, String advice) {
        assertThat(outcome.errorCode()).as(outcome.out()).isEqualTo(code);
        assertThat(outcome.json().at("/error/message").asText()).contains(advice);
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).isEmpty();
    }
}
