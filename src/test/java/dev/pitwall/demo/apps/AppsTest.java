package dev.pitwall.demo.apps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.car.VehicleProperty;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.Programs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppsTest {
    private final Driver driver = new Driver();

    @AfterEach
    void close() {
        driver.close();
    }

    @Test
    void mediaKeysReachThePlayerFromAnywhereAndForceStopResetsIt() {
        driver.run("input keyevent MEDIA_NEXT");
        assertThat(driver.textOf("track_title")).isEqualTo("Sea Wall");
        assertThat(driver.textOf("playback_state")).isEqualTo("Now playing");

        driver.run("am force-stop com.example.media");
        assertThat(driver.textOf("track_title")).isEqualTo("Golden Hour");
    }

    @Test
    void theKeyboardTypesUntilTheCarMoves() {
        driver.tap("Navigation", "Where to?", "a", "i", "x", "Delete");
        assertThat(driver.textOf("query")).isEqualTo("ai");
        assertThat(driver.textOf("title")).isEqualTo("Airport");

        driver.drive();
        assertThat(driver.findInAnyWindow("//window[@type='TYPE_INPUT_METHOD']//node[@text!='']/@text"))
                .isEqualTo("Keyboard not available while driving");
    }

    @Test
    void aPasswordIsInNoDumpAndNoLog() {
        driver.tap("Settings", "Guest");
        driver.run("input text hunter2secret");

        assertThat(driver.find("//node[@password='true'][@focused='true']/@text"))
                .isEqualTo("•".repeat(13));
        assertThat(driver.run("dumpsys input_method")).contains("inputType=0x81", "mInputShown=true");
        driver.tap("Connect");
        assertThat(driver.run("logcat -d")).contains("Connected to \"Guest\"").doesNotContain("hunter2");
    }

    @Test
    void theClusterAndTheRearCameraFollowTheCar() {
        driver.drive();
        assertThat(driver.findInAnyWindow("//display[@id='2']//node[contains(@resource-id,'/speed')]/@text"))
                .isEqualTo("50");
        assertThat(driver.findInAnyWindow("//display[@id='2']//node[contains(@resource-id,'/gear')]/@text"))
                .isEqualTo("D");

        driver.setVehicle(VehicleProperty.GEAR_SELECTION, "2");
        assertThat(driver.textOf("rear_view_warning")).isEqualTo("Check your surroundings");
    }

    @Test
    void nightChangesTheTheme() throws IOException {
        int byDay = driver.screenshot("").getRGB(1910, 710);
        driver.setVehicle(VehicleProperty.NIGHT_MODE, "1");

        assertThat(driver.screenshot("").getRGB(1910, 710) & 0xFF).isLessThan(byDay & 0xFF);
    }

    @Test
    void climateWritesToTheVehicle() {
        driver.tap("Climate", "Driver warmer");

        assertThat(driver.textOf("driver_temperature")).isEqualTo("21.5°");
        assertThat(driver.unit()
                        .vehicle()
                        .hal()
                        .get(VehicleProperty.HVAC_TEMPERATURE_SET, 0x31)
                        .number())
                .isEqualTo(21.5);
    }

    @Test
    void aFactoryResetEndsEveryApp() {
        driver.tap("Media", "Home", "Settings", "System", "Factory reset", "Erase everything");

        assertThat(driver.isRunning("com.example.media")).isFalse();
        assertThat(driver.run("logcat -d")).contains("FACTORY RESET");
    }

    @Test
    void theCameraKeySavesAPhotoOrAVideo() throws IOException {
        driver.run("am start -a android.media.action.STILL_IMAGE_CAMERA; input keyevent 27");
        driver.run("am start -a android.media.action.VIDEO_CAMERA; input keyevent 27 27");

        List<String> files = driver.run("ls /sdcard/DCIM/Camera")
                .lines()
                .map(name -> "/sdcard/DCIM/Camera/" + name)
                .toList();
        assertThat(files).hasSize(2);
        assertThat(ImageIO.read(new ByteArrayInputStream(driver.read(files.get(0))))
                        .getWidth())
                .isEqualTo(1280);
        assertThat(driver.read(files.get(1))).asString(UTF_8).contains("ftyp", "moov", "avcC");
    }

    @Test
    void tapsAndDumpsLoadNoAwt(@TempDir Path folder) throws Exception {
        List<String> command = new ArrayList<>(Programs.java(TapOnly.class));
        command.add(1, "-verbose:class");
        Path classes = folder.resolve("classes.txt");

        assertThat(Eventually.exitCode(new ProcessBuilder(command)
                        .redirectOutput(classes.toFile())
                        .start()))
                .isZero();
        assertThat(Files.readAllLines(classes))
                .anyMatch(line -> line.contains("apps.media.Equalizer "))
                .noneMatch(line -> line.contains(" java.awt.") || line.contains(" org.bytedeco."));
    }

    static final class TapOnly {
        private TapOnly() {}

        public static void main(String[] arguments) {
            try (var driver = new Driver()) {
                driver.tap("Navigation", "Home", "Media", "Equalizer");
            }
        }
    }
}
