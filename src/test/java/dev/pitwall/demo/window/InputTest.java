package dev.pitwall.demo.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.apps.Driver;
import dev.pitwall.demo.car.CarInput;
import dev.pitwall.demo.window.input.Touchscreen;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InputTest {
    private final Driver driver = new Driver();

    @AfterEach
    void close() {
        driver.close();
    }

    @Test
    void aTouchIsLoggedFromTheAppsPid() {
        driver.tap("Media");
        driver.run("input tap 1500 100.5");

        assertThat(driver.run("logcat -d --pid $(pidof com.example.media)"))
                .contains("action=ACTION_UP, x=1500.0, y=100.5");
    }

    @Test
    void aSwipeScrollsAListWithoutClicking() {
        driver.tap("Media", "Library");
        assertThat(driver.find("count(//node[@text='First Light'])")).isEqualTo("0");

        driver.run("input swipe 900 600 900 200 30");

        assertThat(driver.find("count(//node[@scrollable='true']//node[@text='First Light'])"))
                .isEqualTo("1");
    }

    @Test
    void aHoldIsALongClickAndACancelIsNothing() {
        driver.tap("Media", "Queue");
        String row = driver.centreOf("Sea Wall");

        driver.run("input motionevent DOWN " + row + "; input motionevent CANCEL " + row);
        driver.run("input swipe " + row + " " + row + " 450");

        assertThat(driver.run("logcat -d")).contains("onLongClick").doesNotContain("state=PLAYING");
    }

    @Test
    void textHasAndroidsTraps() {
        driver.tap("Navigation", "Where to?");

        driver.run("input text 'a%sb<&\"' ignored");
        DemoUnit.ShellResult refused = driver.unit().shell("input text café");

        assertThat(refused.stderr()).contains("NullPointerException");
        assertThat(driver.textOf("query")).isEqualTo("a b<&\"");
    }

    @Test
    void backClosesTheKeyboardThenEachActivityButNeverTheLauncher() {
        driver.tap("Navigation", "Where to?");

        driver.run("input keyevent BACK");
        assertThat(driver.run("dumpsys input_method")).contains("mInputShown=false");
        assertThat(driver.run("dumpsys window")).containsPattern("mCurrentFocus=.*navigation.SearchActivity}");

        driver.run("input keyevent 4 KEYCODE_BACK 4 4");
        assertThat(driver.foreground()).isEqualTo("com.android.car.carlauncher");
    }

    @Test
    void eachDisplayTakesItsOwnInput() {
        driver.run("input -d 2 tap 1620 360");

        assertThat(driver.findInAnyWindow("//node[contains(@resource-id,'details_title')]/@text"))
                .isEqualTo("Trip");
        assertThat(driver.findInAnyWindow("//display[@id=0]/window[@focused='true']//node/@package"))
                .isEqualTo("com.android.car.carlauncher");
        assertThat(driver.unit().shell("input -d 4619827551948147201 tap 1 1").stderr())
                .contains("display ID");
    }

    @Test
    void theKnobMovesFocusScrollsAndClicks() {
        driver.tap("Media");
        driver.unit().vehicle().send(new CarInput.Rotation(1, false));
        driver.run("input keyevent 283");
        assertThat(driver.find("//node[@focused='true']/@text")).isEqualTo("Library");

        driver.unit().vehicle().send(new CarInput.Key(23, false, 0));
        driver.unit().vehicle().send(new CarInput.Rotation(9, false));
        assertThat(driver.find("//node[@focused='true']//node[@text!='']/@text"))
                .isEqualTo("First Light");
    }

    @Test
    void aDarkScreenTakesNoTouch() {
        String media = driver.centreOf("Media");

        driver.run("input keyevent SLEEP; input tap " + media + "; input keyevent WAKEUP");

        assertThat(driver.isRunning("com.example.media")).isFalse();
    }

    @Test
    void geteventLeavesOutAnAxisThatDidNotMoveAndStopsAtItsCount() throws IOException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), driver.unit().serveAsAdbServer(0))) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write("0012host:transport-any0012exec:getevent -c 7".getBytes(UTF_8));
            var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            lines.readLine();

            driver.unit().screens().digitizer().touch(Touchscreen.Action.DOWN, 480, 360);
            driver.unit().screens().digitizer().touch(Touchscreen.Action.MOVE, 480, 180);

            assertThat(lines.lines().skip(6))
                    .containsExactly("/dev/input/event1: 0003 0036 00000402", "/dev/input/event1: 0000 0000 00000000");
        }
    }

    @Test
    void geteventSeesTheGlassButNoInjectedTouch() throws IOException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), driver.unit().serveAsAdbServer(0))) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream().write("0012host:transport-any0011exec:getevent -lt".getBytes(UTF_8));
            var lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            assertThat(lines.readLine()).isEqualTo("OKAYOKAYadd device 1: /dev/input/event1");

            driver.run("input tap 1000 20");
            driver.unit().screens().digitizer().touch(Touchscreen.Action.DOWN, 480, 360);
            driver.unit().screens().digitizer().touch(Touchscreen.Action.UP, 480, 360);

            assertThat(lines.lines()
                            .skip(1)
                            .limit(8)
                            .map(line -> line.replaceAll(".*: EV_\\w+ +", "")
                                    .replaceAll(" +", " ")
                                    .strip()))
                    .containsExactly(
                            "ABS_MT_TRACKING_ID 00000001",
                            "BTN_TOUCH DOWN",
                            "ABS_MT_POSITION_X 00000401",
                            "ABS_MT_POSITION_Y 00000802",
                            "SYN_REPORT 00000000",
                            "ABS_MT_TRACKING_ID ffffffff",
                            "BTN_TOUCH UP",
                            "SYN_REPORT 00000000");
        }
        assertThat(driver.foreground()).isEqualTo("com.example.navigation");
        assertThat(driver.run("getevent -lp")).contains("ABS_MT_POSITION_X     : value 0, min 0, max 4095");
    }
}
