package dev.pitwall.demo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.apps.Driver;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealCostsTest {
    private static final double SCALE = 0.2;

    /** Only a lower bound, which no slow machine can break. */
    @ParameterizedTest
    @CsvSource({
        "uiautomator dump, 2400",
        "input keyevent 0, 220",
        "screencap -p /sdcard/shot.png, 2250",
        "am start -W com.example.radio, 800"
    })
    void aCommandTakesAtLeastItsCost(String command, long millis) {
        try (var driver = new Driver(DemoOptions.defaults().withRealCosts(true).withWaitScale(SCALE))) {
            long start = System.nanoTime();

            driver.run(command);

            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .isGreaterThanOrEqualTo(Duration.ofMillis((long) (millis * SCALE)));
        }
    }
}
