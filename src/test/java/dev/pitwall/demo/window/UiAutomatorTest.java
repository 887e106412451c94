package dev.pitwall.demo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit.ShellResult;
import dev.pitwall.demo.apps.Driver;
import dev.pitwall.demo.apps.PlantedBug;
import dev.pitwall.demo.os.UiAutomation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UiAutomatorTest {
    private static final String SKIP_CHAPTER = "input tap 1700 565";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunningProgressBarHidesItsScreenAndTheBugOnIt(boolean fixed) {
        try (var driver = new Driver(DemoOptions.defaults().withFixedApps(fixed).withWaitScale(0.005))) {
            PlantedBug bug = PlantedBug.NEVER_IDLE_CRASH;
            driver.coldStart(bug.packageName());
            driver.tap(bug.taps().get(0));

            assertThat(driver.unit().shell("uiautomator dump; uiautomator dump --windows"))
                    .isEqualTo(new ShellResult("", "ERROR: could not get idle state.\n".repeat(2), 0));

            driver.run(SKIP_CHAPTER);
            assertThat(driver.isRunning(bug.packageName())).isEqualTo(fixed);
            driver.run("input keyevent BACK");
            assertThat(driver.foreground()).isEqualTo(fixed ? bug.packageName() : "com.android.car.carlauncher");
        }
    }

    @Test
    void aPlainDumpAndAKeyFollowTheDisplayThatWasTouchedLast() {
        try (var driver = new Driver()) {
            driver.coldStart("com.example.radio");
            driver.run("input -d 2 tap 5 5; input keyevent BACK");

            assertThat(driver.foreground()).contains("cluster");
            assertThat(driver.run("dumpsys window")).contains("mTopFocusedDisplayId=2");

            driver.run("input tap 130 60");
            assertThat(driver.foreground()).isEqualTo("com.example.radio");
        }
    }

    @Test
    void aSecondClientCrashes() {
        try (var driver = new Driver()) {
            UiAutomation.Connection appium =
                    driver.unit().android().uiAutomation().connect().orElseThrow();

            assertThat(driver.unit().shell("uiautomator dump")).isEqualTo(new ShellResult("", "Killed\n", 137));
            assertThat(driver.run("logcat -d -b crash"))
                    .contains("FATAL EXCEPTION: main", "already registered!")
                    .doesNotContain("Process:");

            appium.close();
            assertThat(driver.run("uiautomator dump")).contains("dumped to");
        }
    }
}
