package dev.pitwall.demo.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.apps.Driver;
import dev.pitwall.testing.Eventually;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrcpyServerTest {
    private static final String SERVER = "CLASSPATH=/data/local/tmp/s.jar app_process / com.genymobile.scrcpy.Server ";

    private final Driver driver = new Driver();

    @AfterEach
    void close() {
        driver.close();
    }

    @ParameterizedTest
    @CsvSource({"scrcpy-server 4.1, 3.1, 4.1", "not a version, unknown, 3.3.4"})
    void refusesAnotherVersionAndNamesItsOwn(String file, String client, String server) {
        driver.run("echo " + file + " > /data/local/tmp/s.jar");

        DemoUnit.ShellResult result = driver.unit().shell(SERVER + client);

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.stderr())
                .contains("The server version (" + server + ") does not match the client (" + client + ")");
    }

    @Test
    void abortsIfNothingWasPushed() {
        assertThat(driver.unit().shell(SERVER + "4.1").exitCode()).isEqualTo(134);
    }

    @Test
    void beforeVersion23TheCleanUpProcessAbortsUnlessTheFileHasTheUsualName() {
        driver.run("echo 2.2 > /data/local/tmp/s.jar");

        driver.unit().shell(SERVER + "2.2");

        assertThat(driver.unit().shell("logcat -d -b crash").stdout()).contains(">>> app_process <<<");
        assertThat(driver.unit().android().files().stat("/data/local/tmp/s.jar"))
                .isPresent();
    }

    @Test
    void version4SendsASessionPacketForEachSizeAndIgnoresTouchesForAnother() throws Exception {
        driver.run("echo 4.1 > /data/local/tmp/s.jar");
        int port = driver.unit().serveAsAdbServer(0);
        try (var server =
                new DeviceSocket(port, "exec:" + SERVER + "4.1 scid=2a tunnel_forward=true audio=false max_size=640")) {
            Eventually.until(
                    () -> driver.unit().registry().socket("scrcpy_0000002a").isPresent());
            try (var video = new DeviceSocket(port, "localabstract:scrcpy_0000002a")) {
                assertThat(video.in.read()).isZero();
                try (var control = new DeviceSocket(port, "localabstract:scrcpy_0000002a")) {
                    assertThat(video.in.readNBytes(64)).asString(UTF_8).startsWith("Simulated Head Unit\0");
                    assertThat(video.in.readNBytes(4)).asString(UTF_8).isEqualTo("h264");
                    expectSession(video.in, 640, 240);
                    driver.run("wm size 1280x720");
                    expectSession(video.in, 640, 360);

                    tap(control.out, driver.centreOf("Climate"), 640, 240);
                    tap(control.out, driver.centreOf("Media"), 640, 360);

                    Eventually.until(() -> driver.foreground().equals("com.example.media"));
                    assertThat(driver.isRunning("com.example.climate")).isFalse();
                }
                assertThat(server.in.readAllBytes()).asString(UTF_8).startsWith("[server] INFO: Device:");
            }
        }
        assertThat(driver.unit().android().files().stat("/data/local/tmp/s.jar"))
                .isEmpty();
    }

    private static void expectSession(DataInputStream video, int width, int height) throws IOException {
        assertThat(List.of(video.readInt(), video.readInt(), video.readInt())).containsExactly(1 << 31, width, height);
        assertThat(video.readLong()).as("configuration").isEqualTo(1L << 62);
        assertThat(video.readNBytes(video.readInt())).startsWith(0, 0, 0, 1, 0x67);
        assertThat(video.readLong() >>> 61).as("key frame").isEqualTo(1);
        assertThat(video.readNBytes(video.readInt())).startsWith(0, 0, 0, 1, 0x65);
    }

    private static void tap(DataOutputStream control, String displayPoint, int width, int height) throws IOException {
        String[] point = displayPoint.split(" ", 2);
        for (int action = 0; action <= 1; action++) {
            ByteBuffer message =
                    ByteBuffer.allocate(32).put((byte) 2).put((byte) action).putLong(-2);
            message.putInt(Integer.parseInt(point[0]) * width / 1280).putInt(Integer.parseInt(point[1]) * height / 720);
            control.write(
                    message.putShort((short) width).putShort((short) height).array());
        }
    }
}
