package dev.pitwall.device.touchscreen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.lists;

import dev.pitwall.device.input.Point;
import dev.pitwall.device.input.Waypoint;
import dev.pitwall.testing.DeviceOutput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TouchscreenParsingTest {
    /** Laid out as the printf calls of Android's getevent.c lay it out. */
    private static final String LISTING = """
            could not get driver version for /dev/input/mice, Not a typewriter
            add device 1: /dev/input/event10
              name:     "passenger"
              events:
                ABS (0003): 0035  : value 0, min 0, max 1919, fuzz 0, flat 0, resolution 0
                            0036  : value 0, min 0, max 719, fuzz 0, flat 0, resolution 0
              input props:
                INPUT_PROP_DIRECT
            add device 2: /dev/input/event3
              name:     "console pad"
              events:
                ABS (0003): 0035  : value 0, min 0, max 99, fuzz 0, flat 0, resolution 0
                            0036  : value 0, min 0, max 99, fuzz 0, flat 0, resolution 0
              input props:
                INPUT_PROP_POINTER
            add device 3: /dev/input/event2
              name:     "resistive"
              events:
                KEY (0001): 014a*
                ABS (0003): 0000  : value 7, min 100, max 1099, fuzz 0, flat 0, resolution 0
                            0001  : value -3, min -500, max 499, fuzz 0, flat 0, resolution 0
              input props:
                INPUT_PROP_DIRECT
            """;

    private static final List<TouchPanel> PANELS = TouchPanel.parse(LISTING);
    private static final TouchPanel SINGLE = PANELS.get(0);
    private static final TouchPanel MULTI = PANELS.get(1);

    @Test
    void findsThePanelOfADisplay() {
        assertThat(PANELS).extracting(TouchPanel::node).containsExactly("/dev/input/event2", "/dev/input/event10");
        assertThat(TouchPanel.parse(LISTING.replace("\n", "\r\n"))).isEqualTo(PANELS);
        assertThat(TouchPanel.covering(new DisplayRotation(720, 1920, 1), PANELS))
                .contains(MULTI);
        assertThat(TouchPanel.covering(new DisplayRotation(800, 480, 0), PANELS))
                .contains(SINGLE);
        assertThat(TouchPanel.parse("could not open /dev/input/event0, Permission denied\n"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 250, 125", "1, 125, 750", "2, 750, 875", "3, 875, 250"})
    void turnsWithThePicture(int rotation, int x, int y) {
        assertThat(SINGLE.toPixel(new Point(350, -375), new DisplayRotation(1000, 1000, rotation)))
                .isEqualTo(new Point(x, y));
    }

    @Test
    void readsThePostureOfARealDevice() {
        assertThat(DisplayRotation.parse(DeviceOutput.text("display/mediatek-android13.txt")))
                .contains(new DisplayRotation(480, 800, 0));
    }

    @Test
    void followsTheFirstFingerAndRemembersWhatIsNotSentAgain() {
        assertThat(paths(
                        MULTI,
                        "3 39 5, 3 35 a, 3 36 14, 0 0 0",
                        "3 2f 1, 3 39 6, 3 35 63, 3 36 63, 0 0 0",
                        "3 39 ffffffff, 3 2f 0, 3 35 b, 0 0 0",
                        "3 39 ffffffff, 0 0 0",
                        "3 39 7, 0 0 0",
                        "3 39 ffffffff, 0 0 0"))
                .containsExactly(
                        List.of(at(10, 20, 0), at(10, 20, 10), at(11, 20, 20), at(11, 20, 30)),
                        List.of(at(11, 20, 0), at(11, 20, 10)));
    }

    @Test
    void readsTheProtocolsWithoutSlots() {
        assertThat(paths(MULTI, "3 35 a, 3 36 14, 0 2 0, 3 35 63, 3 36 63, 0 2 0, 0 0 0", "0 2 0, 0 0 0"))
                .containsExactly(List.of(at(10, 20, 0), at(10, 20, 10)));
        assertThat(paths(SINGLE, "3 0 c8, 3 1 fffffffe, 1 14a 1, 0 0 0", "1 14a 0, 0 0 0"))
                .containsExactly(List.of(at(200, -2, 0), at(200, -2, 10)));
    }

    @Test
    void forgetsATouchThatTheKernelDroppedPartOf() {
        assertThat(paths(MULTI, "3 39 5, 3 35 a, 3 36 14, 0 0 0", "0 3 0, 0 0 0", "3 39 ffffffff, 0 0 0"))
                .isEmpty();
    }

    @Test
    void anyEventsGivePathsThatStayOnTheDisplay() {
        List<String> events = List.of(
                "3 39 1",
                "3 39 ffffffff",
                "3 35 7fffffff",
                "3 36 80000000",
                "3 35 5",
                "3 36 5",
                "0 0 0",
                "0 0 0",
                "0 2 0",
                "1 14a 1",
                "3 2f 0",
                "0 3 0");
        qt().withFixedSeed(9)
                .withExamples(200)
                .forAll(lists().of(integers().between(0, events.size() - 1)).ofSizeBetween(0, 60))
                .checkAssert(picks -> assertThat(
                                paths(MULTI, picks.stream().map(events::get).toArray(String[]::new)))
                        .allSatisfy(path -> assertThat(path)
                                .isSortedAccordingTo(Comparator.comparing(Waypoint::millis))
                                .allSatisfy(point -> {
                                    Point pixel = MULTI.toPixel(point.at(), new DisplayRotation(1920, 720, 0));
                                    assertThat(pixel.x()).isBetween(0, 1919);
                                    assertThat(pixel.y()).isBetween(0, 719);
                                })));
    }

    private static Waypoint at(int x, int y, long millis) {
        return new Waypoint(new Point(x, y), millis);
    }

    /** Each report is events of three hexadecimal numbers, and comes 10 ms after the one before. */
    private static List<List<Waypoint>> paths(TouchPanel panel, String... reports) {
        TouchEventParser contacts = new TouchEventParser(panel);
        List<List<Waypoint>> paths = new ArrayList<>();
        for (int i = 0; i < reports.length; i++) {
            for (String event : reports[i].split(", ", -1)) {
                long[] parts = Stream.of(event.split(" ", -1))
                        .mapToLong(part -> Long.parseLong(part, 16))
                        .toArray();
                contacts.read(String.format(
                                Locale.ROOT, "[%8d.%06d] %04x %04x %08x", 71, i * 10_000, parts[0], parts[1], parts[2]))
                        .ifPresent(paths::add);
            }
        }
        return paths;
    }
}
