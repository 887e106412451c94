package dev.pitwall.demo.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.demo.apps.Driver;
import dev.pitwall.demo.os.Users;
import dev.pitwall.demo.window.input.Keypad;
import dev.pitwall.testing.AdbServerProcess;
import dev.pitwall.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The unit's scrcpy server against a client that was written for the real one, through a real adb server. */
class IndependentScrcpyClientTest {
    private static final Path CLIENT = Path.of("src/test/node/scrcpy-client");

    @ParameterizedTest
    @ValueSource(strings = {"2.7", "3.3.3"})
    void streamsVideoAndTakesInput(String version, @TempDir Path folder) throws Exception {
        Path node = Programs.require("node");
        assumeTrue(Files.isDirectory(CLIENT.resolve("node_modules")), "needs npm install in " + CLIENT);
        Path video = folder.resolve("video.h264");
        Path output = folder.resolve("output.txt");
        try (var adb = new AdbServerProcess(folder);
                var driver = new Driver()) {
            String serial = adb.connect(driver.unit());
            Keypad keypad = driver.unit().screens().keypad();
            keypad.setClipboard(Users.DRIVER, "Road");
            driver.coldStart("com.example.navigation");
            String[] search = driver.centreOf("Where to?").split(" ", 2);

            Process client = new ProcessBuilder(
                            node.toString(),
                            CLIENT.resolve("client.js").toString(),
                            "" + adb.port(),
                            serial,
                            version,
                            search[0],
                            search[1],
                            video.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            client.waitFor(90, TimeUnit.SECONDS);
            client.destroyForcibly();

            assertThat(Files.readAllLines(output))
                    .containsExactly("Simulated Head Unit 960x360, audio disabled", "turned to 360x960");
            // scrcpy sets the system user's clipboard, and the driver's app pastes from the driver's.
            assertThat(keypad.clipboard(Users.SYSTEM)).isEqualTo("Café");
            assertThat(driver.textOf("query")).isEqualTo("Harbour Road");
            assertThat(Ffmpeg.frameSizes(video)).startsWith("960,360").endsWith("360,960");
        }
    }
}
