package dev.pitwall.demo.car;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.Console;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.Power;
import dev.pitwall.demo.os.system.Audio;
import dev.pitwall.testing.Eventually;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CarServiceTest {
    private static final String CAR = "cmd car_service ";
    private static final String SPEED = "0x11600207";
    private static final String STATE =
            "dumpsys car_service --services CarDrivingStateService CarUxRestrictionsManagerService";

    private Console console = new Console();

    @AfterEach
    void close() {
        console.close();
    }

    @Test
    void anInjectionReachesAppsButNotAGet() {
        console.run(CAR + "inject-vhal-event " + SPEED + " 13.9 -t 600");
        assertThat(console.run(STATE))
                .as("park is parked at any speed")
                .contains("Current Driving State: 0", "DO: false UxR: 0");

        console.run(CAR + "inject-vhal-event 0x11400400 8");

        assertThat(console.run(STATE)).contains("Current Driving State: 2", "Display id: 0 UXR: DO: true UxR: 255");
        assertThat(console.run(CAR + "get-property-value " + SPEED)).contains("floatValues: [0.0]");
        assertThat(console.run("dumpsys car_service --hal"))
                .containsPattern("event count:2, lastEvent: Property:0x11400400.*int32Values: \\[8]");
    }

    @Test
    void aParkedVehicleResendsItsSpeedWhichHidesAPostDatedOneAndReplacesAPlainOne() {
        console.run(CAR + "inject-vhal-event " + SPEED + " 5");
        Eventually.until(() -> console.unit().vehicle().speed() == 0);

        console.run(CAR + "inject-vhal-event " + SPEED + " 5 -t 600");
        Eventually.holds(() -> assertThat(console.run("dumpsys car_service --hal"))
                .containsPattern("lastEvent: Property:" + SPEED + ".*floatValues: \\[0.0]"));
        assertThat(console.unit().vehicle().speed()).isEqualTo(5);
    }

    @Test
    void aPostDatedEventShutsOutLaterOnesUntilAReboot() {
        console.run(CAR + "emulate-driving-state drive; " + CAR + "inject-vhal-event " + SPEED + " 0");
        assertThat(console.unit().vehicle().speed()).isEqualTo(80);

        console.unit().reboot();

        Eventually.until(() -> console.unit().vehicle().speed() == 0);
    }

    @Test
    void oneMeansFalse() {
        console.run(CAR + "inject-vhal-event 0x11200407 true");
        assertThat(console.unit().vehicle().isNight()).isTrue();

        console.run(CAR + "inject-vhal-event 0x11200407 1");
        assertThat(console.unit().vehicle().isNight()).isFalse();
    }

    @Test
    void realMotionOverwritesAnInjection() {
        console.unit().faults().enable(Fault.REAL_MOTION);
        console.run(CAR + "inject-vhal-event " + SPEED + " 0");

        Eventually.until(() -> console.unit().vehicle().speed() > 13);
        assertThat(console.run(CAR + "get-property-value " + SPEED)).containsPattern("floatValues: \\[1[34]\\.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            14 | 0   | set-property-value 0x15600503 0x31 24.5 | Property(0x15600503) is set to 24.5 successfully
            14 | 0   | set-property-value 0x15600503 0x31 99   | Cannot set a property: java.lang.IllegalArgumentException
            14 | 0   | set-property-value 0x11600207 0 5       | Cannot set a property: android.os.ServiceSpecificException
            14 | 0   | inject-vhal-event 0x15600503 20         | Property area type inconsistent with given zone: 0
            14 | 0   | inject-vhal-event 0x11600207 fast       | Invalid property Id zone Id or value
            14 | 255 | get-property-value GEAR_SELECTION       | NumberFormatException
            14 | 0   | get-carpropertyconfig 0x15600503        | areaId:0x44, f min:16.000000, f max:28.000000, i min:0
            14 | 0   | inject-rotary -c true -dt 0 20          | Delta times should be in descending order
            14 | 0   | switch-user                             | Insufficient number of args
            15 | 0   | inject-vhal-event HVAC_FAN_SPEED 2      | The area ID must be specified
            15 | 255 | inject-vhal-event NIGHT_MODE true -t x  | NumberFormatException
            12 | 255 | set-property-value 0x15600503 0x31 24   | Unknown command: "set-property-value"
            15 | 0   | get-property-value GEAR_SELECTION       | Status: AVAILABLE(0x0), Value: GEAR_PARK(0x4)}
            15 | 0   | get-property-value 0x21400101           | Property ID: VENDOR_PROPERTY(0x21400101), Area ID: GLOBAL(0x0)
            15 | 0   | get-carpropertyconfig TIRE_PRESSURE     | areaId:RIGHT_REAR(0x8), access:READ(0x1)
            """)
    void answersInTheWordsOfItsVersion(int version, int exitCode, String command, String answer) {
        restartWith(DemoOptions.defaults().withAndroidVersion(version));

        assertThat(console.exits(exitCode, CAR + command)).contains(answer);
    }

    @Test
    void aUserBuildRefusesInjectionButStillDumps() {
        restartWith(DemoOptions.defaults().withUserBuild(true));

        assertThat(console.exits(255, CAR + "inject-vhal-event " + SPEED + " 5"))
                .contains("The command 'inject-vhal-event' requires non-user build");
        assertThat(console.run(CAR + "day-night-mode night")).isEqualTo("DayNightMode changed to: night");
        assertThat(console.run(STATE)).contains("Current Driving State: 0");
    }

    @Test
    void onlyASimulatedSuspendCanBeResumed() {
        Power power = console.unit().android().power();
        console.run(CAR + "suspend --simulate");
        assertThat(power.screenOn()).isFalse();
        console.run(CAR + "resume");
        assertThat(power.screenOn()).isTrue();

        console.run(CAR + "suspend");

        Eventually.until(() -> !power.answersAdb());
    }

    @Test
    void controlsReachTheScreensAndTheVolume() {
        List<CarInput> inputs = new ArrayList<>();
        console.unit().vehicle().onInput(inputs::add);

        console.run(
                CAR + "inject-rotary -dt 40 20 0; " + CAR + "inject-key -d 1 23; " + CAR + "set-group-volume 0 0 50");

        assertThat(inputs).containsExactly(new CarInput.Rotation(-3, false), new CarInput.Key(23, true, 0));
        assertThat(console.unit().android().audio().volume(Audio.MUSIC)).isEqualTo(7);
    }

    private void restartWith(DemoOptions options) {
        console.close();
        console = new Console(options);
    }
}
