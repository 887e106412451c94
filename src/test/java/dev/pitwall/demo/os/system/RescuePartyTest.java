package dev.pitwall.demo.os.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.apps.Driver;
import dev.pitwall.demo.apps.PlantedBug;
import dev.pitwall.demo.os.Power;
import dev.pitwall.demo.os.system.RescueParty.Level;
import dev.pitwall.testing.Eventually;
import org.junit.jupiter.api.Test;

class RescuePartyTest {
    private static final String APP = PlantedBug.PERSISTENT_CRASH.packageName();

    @Test
    void aPersistentAppOutlastsAForceStopAndIsBackAtOnceAfterACrash() {
        try (var driver = new Driver()) {
            String pid = driver.run("pidof " + APP);
            assertThat(driver.run("am start -W -S " + APP)).contains("LaunchState: WARM");
            driver.tap("Night vision");

            driver.run("am force-stop " + APP + "; pm clear --user 10 " + APP);
            assertThat(driver.run("pidof " + APP)).isEqualTo(pid);
            assertThat(driver.find("//node[@checkable='true']/@checked")).isEqualTo("true");
            assertThat(driver.run("dumpsys package " + APP)).contains("flags=[ SYSTEM HAS_CODE PERSISTENT ");

            driver.tap(PlantedBug.PERSISTENT_CRASH.taps());
            assertThat(driver.run("pidof " + APP)).isNotEqualTo(pid);
        }
    }

    @Test
    void eachFifthCrashTakesAHarsherStepUpToRecovery() {
        try (var driver = new Driver()) {
            Android android = driver.unit().android();
            driver.run("settings put global wifi_on 0");
            crash(driver, 4);
            assertThat(android.rescueParty().level()).isEqualTo(Level.NONE);

            crash(driver, 1);
            assertThat(driver.run("settings get global wifi_on")).isEqualTo("1\n");
            assertThat(driver.run("logcat -d")).contains("Attempting rescue level RESET_SETTINGS_UNTRUSTED_DEFAULTS");

            String boot = driver.run("getprop ro.boottime.init");
            crash(driver, 15);
            assertThat(android.rescueParty().level()).isEqualTo(Level.WARM_REBOOT);
            Eventually.holds(
                    () -> assertThat(driver.run("getprop ro.boottime.init")).isNotEqualTo(boot));
            Eventually.holds(
                    () -> assertThat(driver.run("getprop sys.boot_completed")).isEqualTo("1\n"));

            crash(driver, 5);
            assertThat(android.rescueParty().level()).isEqualTo(Level.FACTORY_RESET);
            Eventually.holds(() -> assertThat(android.power().state()).isEqualTo(Power.State.OFF));
        }
    }

    @Test
    void android15RebootsAtTheThirdStep() {
        try (var driver = new Driver(DemoOptions.defaults().withAndroidVersion(15))) {
            crash(driver, 15);

            assertThat(driver.unit().android().rescueParty().level()).isEqualTo(Level.WARM_REBOOT);
        }
    }

    @Test
    void theSystemServerTakesEveryAppWithItAndItsFifthStartIsALoop() {
        try (var driver = new Driver()) {
            Android android = driver.unit().android();
            driver.coldStart("com.example.radio");
            for (int crash = 0; crash < 4; crash++) {
                assertThat(android.rescueParty().level()).isEqualTo(Level.NONE);
                android.crashes()
                        .javaCrash(android.processes().find("system_server").orElseThrow(), "java.lang.Error");
                int starts = crash + 2;
                Eventually.holds(() -> assertThat(driver.run("logcat -d | grep -c 'Entered the Android'"))
                        .isEqualTo(starts + "\n"));
            }

            Eventually.holds(() -> assertThat(android.power().state()).isEqualTo(Power.State.ON));
            assertThat(android.rescueParty().level()).isEqualTo(Level.RESET_SETTINGS_UNTRUSTED_DEFAULTS);
            assertThat(driver.isRunning("com.example.radio")).isFalse();
            assertThat(driver.run("logcat -d -b crash")).contains("FATAL EXCEPTION IN SYSTEM PROCESS");
        }
    }

    private static void crash(Driver driver, int times) {
        driver.run(("am crash " + APP + ";").repeat(times));
    }
}
