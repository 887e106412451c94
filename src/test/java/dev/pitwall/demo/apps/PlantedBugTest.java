package dev.pitwall.demo.apps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.os.process.Usage;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlantedBugTest {
    @ParameterizedTest
    @CsvSource({
        "PRESET_CRASH, data_app_crash, EqualizerEngine.applyPreset",
        "DRIVING_CRASH, data_app_crash, AlternativeRoutes.show",
        "MAP_NATIVE_CRASH, data_app_native_crash, BuildingLayer::extrudeTile",
        "FILTER_ANR, data_app_anr, CabinFilter.measureAirflow"
    })
    void theKnownStepsKillTheAppUnlessItIsFixed(PlantedBug bug, String tag, String frame) {
        try (var broken = new Driver();
                var fixed = new Driver(DemoOptions.defaults().withFixedApps(true))) {
            assertThat(survives(broken, bug)).isFalse();
            assertThat(broken.run("dumpsys dropbox --print " + tag)).contains(bug.packageName(), frame);
            assertThat(broken.foreground()).isEqualTo("com.android.car.carlauncher");
            assertThat(survives(fixed, bug)).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "com.example.media, Equalizer > Presets > Concert hall",
        "com.example.navigation, Map layers > Zoom in",
        "com.example.navigation, Work > Alternative routes"
    })
    void withoutItsStateABugDoesNotFire(String packageName, String taps) {
        try (var driver = new Driver()) {
            driver.coldStart(packageName);
            driver.tap(taps.split(" > ", -1));

            assertThat(driver.foreground()).isEqualTo(packageName);
        }
    }

    @Test
    void theFlakyCrashFiresAboutOneTimeInThreeAndRepeatsWithTheSeed() {
        List<Boolean> survivals = scans(DemoOptions.defaults(), 45);

        assertThat(Collections.frequency(survivals, false)).isBetween(9, 21);
        assertThat(scans(DemoOptions.defaults(), 10))
                .isEqualTo(survivals.subList(0, 10))
                .contains(false);
        assertThat(scans(DemoOptions.defaults().withFixedApps(true), 10)).containsOnly(true);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void coverFlowLeaksAndDropsFramesUnlessItIsFixed(boolean fixed) {
        try (var driver = new Driver(DemoOptions.defaults().withFixedApps(fixed))) {
            driver.coldStart("com.example.media");
            Usage usage = driver.unit()
                    .android()
                    .processes()
                    .find("com.example.media")
                    .orElseThrow()
                    .usage();
            long before = usage.memory().total();

            driver.tap(PlantedBug.COVER_FLOW_LEAK.taps());
            driver.tap(Collections.nCopies(4, "Next cover"));

            assertThat(usage.memory().total() - before > 30_000).isEqualTo(!fixed);
            assertThat(driver.run("logcat -d").contains("Skipped 34 frames!")).isEqualTo(!fixed);
        }
    }

    private static List<Boolean> scans(DemoOptions options, int times) {
        try (var driver = new Driver(options)) {
            return Stream.generate(() -> survives(driver, PlantedBug.FLAKY_SCAN_CRASH))
                    .limit(times)
                    .toList();
        }
    }

    private static boolean survives(Driver driver, PlantedBug bug) {
        if (bug.needsDriving()) {
            driver.drive();
        }
        driver.coldStart(bug.packageName());
        driver.tap(bug.taps());
        driver.run("input keyevent 0");
        return driver.isRunning(bug.packageName());
    }
}
