package dev.pitwall.demo.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.packages.Manifest;
import dev.pitwall.demo.os.packages.StockApk;
import dev.pitwall.testing.AdbServerProcess;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** adb's own client against both of the unit's fronts. */
class RealAdbTest {
    private record Run(int exitCode, String output) {}

    abstract static class Front {
        @TempDir
        Path home;

        DemoUnit unit;
        int port;

        @AfterEach
        void closeUnit() {
            if (unit != null) {
                unit.close();
            }
        }

        @Test
        void theShellKeepsStreamsAndExitCodesApart() throws Exception {
            assertThat(adb("devices", "-l").output())
                    .contains(
                            " device product:pitwall_demo model:Simulated_Head_Unit device:pitwall_demo transport_id:");

            Process shell = client("shell", "cat; echo oops >&2; exit 200").start();
            try (OutputStream in = shell.getOutputStream()) {
                in.write("grüße\n".getBytes(UTF_8));
            }

            assertThat(shell.getInputStream()).hasBinaryContent("grüße\n".getBytes(UTF_8));
            assertThat(shell.getErrorStream()).hasContent("oops");
            assertThat(Eventually.exitCode(shell)).isEqualTo(200);
            assertThat(adb("exec-out", "echo a; echo b >&2; exit 3")).isEqualTo(new Run(0, "a\nb"));
        }

        @Test
        void filesGoInAndOutUnchanged() throws Exception {
            byte[] bytes = new byte[5_000_001];
            new Random(1).nextBytes(bytes);
            String local = Files.write(home.resolve("big.bin"), bytes).toString();

            assertThat(adb("push", local, "/sdcard/new folder/big.bin").exitCode())
                    .isZero();
            assertThat(adb("pull", "/sdcard/new folder", home.resolve("back").toString())
                            .exitCode())
                    .isZero();

            assertThat(home.resolve("back/big.bin")).hasBinaryContent(bytes);
            assertThat(adb("push", local, "/system/big.bin").output()).contains("Read-only file system");
            unit.faults().enable(Fault.CUT_TRANSFERS);
            assertThat(adb("pull", "/sdcard/new folder/big.bin", local).exitCode())
                    .isOne();
        }

        @Test
        void anApkIsStreamedIn() throws Exception {
            Path apk = Files.write(
                    home.resolve("app.apk"),
                    StockApk.of(Manifest.of("org.example.app", "App", "org.example.app.Main")));

            assertThat(adb("install", apk.toString())).isEqualTo(new Run(0, "Performing Streamed Install\nSuccess"));
            assertThat(unit.android().packages().find("org.example.app")).isPresent();
        }

        @Test
        void aCommandEndsWhenItsClientLeaves() throws Exception {
            CountDownLatch started = new CountDownLatch(1);
            CountDownLatch ended = new CountDownLatch(1);
            unit.registry().programs().add("linger", call -> {
                started.countDown();
                try {
                    Thread.sleep(Long.MAX_VALUE);
                } finally {
                    ended.countDown();
                }
                return 0;
            });
            Process client = client("shell", "linger").start();
            Eventually.until(() -> started.getCount() == 0);

            client.destroyForcibly();

            assertThat(ended.await(60, TimeUnit.SECONDS)).isTrue();
        }

        @Test
        void itComesBackFromARebootAndAsRoot() throws Exception {
            String bootId = "cat /proc/sys/kernel/random/boot_id";
            String before = adb("shell", bootId).output();

            adb("reboot");
            Eventually.holds(
                    () -> assertThat(adb("shell", bootId).output()).hasSize(36).isNotEqualTo(before));
            adb("root");

            Eventually.holds(() -> assertThat(adb("shell", "id -u").output()).isEqualTo("0"));
        }

        @Test
        void anUnauthorizedHostIsToldSo() {
            unit.faults().enable(Fault.UNAUTHORIZED);
            Eventually.holds(() -> assertThat(adb("shell", "true").output()).contains("device unauthorized"));

            unit.faults().disable(Fault.UNAUTHORIZED);
            Eventually.holds(() -> assertThat(adb("shell", "true")).isEqualTo(new Run(0, "")));
        }

        @Test
        void aFloodingUnitAnswersWithoutEnd() throws Exception {
            unit.faults().enable(Fault.ENDLESS_OUTPUT);
            Process client = client("shell", "true").start();

            assertThat(client.getInputStream().readNBytes(3_000_000)).hasSize(3_000_000);
            client.destroyForcibly();
        }

        ProcessBuilder client(String... arguments) {
            // With a remote host named, the client never starts a server of its own.
            ProcessBuilder builder =
                    new ProcessBuilder(Programs.require("adb").toString(), "-H", "127.0.0.1", "-P", "" + port);
            builder.command().addAll(List.of(arguments));
            builder.environment().putAll(AdbServerProcess.quiet(home));
            builder.environment().remove("ANDROID_SERIAL");
            return builder;
        }

        Run adb(String... arguments) throws IOException, InterruptedException {
            Process process = client(arguments).redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            return new Run(Eventually.exitCode(process), output);
        }
    }

    @Nested
    class AsDevice extends Front {
        private AdbServerProcess server;

        @BeforeEach
        void connect() throws IOException {
            server = new AdbServerProcess(home);
            unit = DemoUnit.start(DemoOptions.defaults());
            server.connect(unit);
            port = server.port();
        }

        @AfterEach
        void closeServer() {
            if (server != null) {
                server.close();
            }
        }
    }

    @Nested
    class AsServer extends Front {
        @BeforeEach
        void serve() throws IOException {
            unit = DemoUnit.start(DemoOptions.defaults().withSerial("unit (bench 2)"));
            port = unit.serveAsAdbServer(0);
        }

        @Test
        void pluggingInAgainGivesANewTransportId() throws Exception {
            unit.unplug();
            assertThat(adb("shell", "true").output()).endsWith("no devices/emulators found");

            unit.plug();

            assertThat(adb("-t", "1", "shell", "true").output()).endsWith("no device with transport id '1'");
            assertThat(adb("-t", "2", "shell", "getprop ro.serialno").output()).isEqualTo("unit (bench 2)");
        }

        @Test
        void unpluggingEndsACommandThatIsNotReadingWhatItIsSent() throws Exception {
            CountDownLatch stuffed = new CountDownLatch(1);
            CountDownLatch ended = new CountDownLatch(1);
            unit.registry().programs().add("deaf", call -> {
                try {
                    Eventually.until(() -> call.in().available() > 1 << 20);
                    stuffed.countDown();
                    Thread.sleep(Long.MAX_VALUE);
                } finally {
                    ended.countDown();
                }
                return 0;
            });
            Path input = Files.write(home.resolve("input"), new byte[4 << 20]);
            Process client =
                    client("exec-in", "deaf").redirectInput(input.toFile()).start();
            Eventually.until(() -> stuffed.getCount() == 0);

            unit.unplug();

            client.destroyForcibly();
            assertThat(ended.await(30, TimeUnit.SECONDS)).isTrue();
        }

        @Test
        void aSharedSerialNeedsATransportId() throws Exception {
            unit.faults().enable(Fault.SHARED_SERIAL);

            assertThat(adb("-s", unit.serial(), "shell", "true").output()).endsWith("more than one device");
            assertThat(adb("-t", "1001", "shell", "true").exitCode()).isZero();
        }

        @Test
        void trackingSeesEveryStateOfAFlappingLink() throws Exception {
            Process tracker = client("track-devices").start();
            try (BufferedReader lines = tracker.inputReader(UTF_8)) {
                assertThat(lines.readLine()).isEqualTo("0016unit (bench 2)\tdevice");

                unit.faults().enable(Fault.FLAPPING_LINK);

                assertThat(lines.lines().limit(3).map(line -> line.split("\t", 2)[1]))
                        .containsExactly("offline", "authorizing", "device");
            } finally {
                tracker.destroyForcibly();
            }
        }
    }
}
