package dev.pitwall.repro.script;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.strings;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.device.input.Point;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptFormatTest {
    private static final PackageName APP = new PackageName("com.example.app");
    private static final Script FULL = Script.of(
                    APP,
                    List.of(
                            Step.findAndTap(new Selector("Play", null, null, 1), new Bounds(0, 0, 10, 10)),
                            Step.touch(Step.LONG_PRESS, new Point(5, 5))
                                    .anchoredTo(new Selector(null, "row", null, null), new Bounds(0, 0, 9, 9)),
                            Step.pause(Duration.ofMillis(1500)),
                            Step.vehicle("NIGHT_MODE", true)))
            .describedAs("It crashes")
            .takenOn(0, new ScreenSize(1920, 720))
            .expecting(new Expectation.Crashed("java:x", 4000))
            .rated(new ReproRate(20, 7));

    /** What version 1 looks like. Every later Pitwall must read it. */
    private static final String VERSION_1 = """
            {
              "version": 1,
              "description": "It crashes",
              "package": "com.example.app",
              "screen": {"width": 1920, "height": 720},
              "setup": [
                {"tool": "stop_app", "args": {"package": "com.example.app"}},
                {"tool": "launch_app", "args": {"package": "com.example.app"}}
              ],
              "steps": [
                {"tool": "find_and_tap", "args": {"text": "Play", "index": 1}, "bounds": [0, 0, 10, 10]},
                {"tool": "long_press", "args": {"x": 5, "y": 5}, "on": {"resource_id": "row"}, "bounds": [0, 0, 9, 9]},
                {"tool": "wait", "args": {"duration_ms": 1500}},
                {"tool": "vehicle_set", "args": {"property": "NIGHT_MODE", "value": true}}
              ],
              "expect": {"signature": "java:x", "within_ms": 4000},
              "rate": {"attempts": 20, "reproduced": 7}
            }
            """;

    @Test
    void writesAStepToALineAndReadsItBack() {
        assertThat(ScriptFormat.write(FULL)).isEqualTo(VERSION_1);
        assertThat(ScriptFormat.parse(VERSION_1, "s")).isEqualTo(FULL);
    }

    @Test
    void preconditionsAndSwitchStatesNeedVersionTwo() {
        Script moving = FULL.requiring(List.of(
                new Precondition("GEAR_SELECTION", null, "GEAR_DRIVE", null),
                new Precondition("PERF_VEHICLE_SPEED", null, null, "40 km/h")));
        Script switched = FULL.withSetup(List.of(FULL.steps().get(0).leaving(true)));

        for (Script script : List.of(moving, switched)) {
            String written = ScriptFormat.write(script);
            assertThat(written).contains("\"version\": 2");
            assertThat(ScriptFormat.parse(written, "s")).isEqualTo(script);
            assertFails(ErrorCode.ARGS_INVALID, () -> ScriptFormat.parse(written.replace("n\": 2", "n\": 1"), "s"))
                    .contains("fields of version 2");
        }
    }

    @Test
    void restartsTheAppUnlessToldOtherwise() {
        assertThat(parse("'steps': []").setup()).isEqualTo(Script.restartOf(APP));
        assertThat(parse("'steps': [], 'setup': []").setup()).isEmpty();
    }

    @Test
    void theDisplayIsWrittenOnlyWhereTheStepsDoNotGiveIt() {
        Script onTheCluster = Script.of(APP, List.of(Step.key("BACK").onDisplay(2)));
        Script stepless = onTheCluster.withSteps(List.of());

        assertThat(ScriptFormat.write(onTheCluster)).containsOnlyOnce("display");
        assertThat(ScriptFormat.parse(ScriptFormat.write(onTheCluster), "s").display())
                .isEqualTo(2);
        assertThat(ScriptFormat.parse(ScriptFormat.write(stepless), "s").display())
                .isEqualTo(2);
    }

    @Test
    void anyTextSurvivesTheRoundTrip() {
        qt().withFixedSeed(1)
                .withExamples(200)
                .forAll(strings().allPossible().ofLengthBetween(1, 20))
                .checkAssert(text -> {
                    Script script = Script.of(APP, List.of(Step.type(text)))
                            .asserting(new Expectation.Shown(new Selector(text, null, null, null), null));
                    assertThat(ScriptFormat.parse(ScriptFormat.write(script), "s"))
                            .isEqualTo(script);
                });
    }

    @Test
    void aDamagedScriptIsReadOrRefusedAndNeverAFault() {
        qt().withFixedSeed(1)
                .withExamples(500)
                .forAll(
                        integers().between(0, VERSION_1.length() - 9),
                        integers().between(1, 8))
                .checkAssert((at, length) -> {
                    try {
                        assertThat(ScriptFormat.parse(
                                                VERSION_1.substring(0, at) + VERSION_1.substring(at + length), "s")
                                        .steps())
                                .isNotEmpty();
                    } catch (PitwallException refused) {
                        assertThat(refused.code()).isEqualTo(ErrorCode.ARGS_INVALID);
                    }
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'step': []                                                      | Did you mean steps
            'setup': []                                                     | lacks "steps"
            'steps': [{'tool': 'tap'}, {'args': {}}]                        | step 2 lacks "tool"
            'steps': [{'tool': 'tap', 'args': [1]}]                         | "args" to be an object
            'steps': [{'tool': 'tap', 'bounds': [5, 5, 1, 1]}]              | [left, top, right, bottom]
            'steps': [{'tool': 'wait', 'on': {'text': 'a'}}]                | is for a tap
            'steps': [], 'expect': {'signature': 'a', 'log': 'b'}           | exactly one of
            'steps': [{'tool': 'wait', 'checked': true}]                    | names its element
            'steps': [], 'preconditions': [{'vehicle': 'NIGHT_MODE'}]       | exactly one of is and at_least
            'steps': [], 'expect': {'element': {}}                          | at least one of
            'steps': [], 'expect': {'log': 'a'}, 'assert': {'log': 'a'}     | has both
            'steps': [], 'assert': {'signature': 'a'}                       | asserts a crash
            'steps': [], 'rate': {'attempts': 1, 'reproduced': 2}           | between 0 and attempts
            """)
    void namesTheMistake(String fields, String message) {
        assertFails(ErrorCode.ARGS_INVALID, () -> parse(fields)).contains(message);
    }

    @Test
    void aNewerScriptIsRefusedForItsVersionAndNotItsFields() {
        assertFails(ErrorCode.ARGS_INVALID, () -> ScriptFormat.parse("{\"version\": 3, \"loops\": []}", "s"))
                .contains("Update Pitwall");
        assertFails(ErrorCode.ARGS_INVALID, () -> ScriptFormat.parse("", "s")).contains("not a Pitwall script");
    }

    @Test
    void refusesWhatIsTooLarge(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("big.json"), " ".repeat(ScriptFormat.MAX_BYTES + 1));
        assertFails(ErrorCode.ARGS_INVALID, () -> ScriptFormat.read(file)).contains("limit of 1 MB");
        assertFails(
                        ErrorCode.ARGS_INVALID,
                        () -> parse("'steps': [" + "{'tool': 'a'},".repeat(ScriptFormat.MAX_STEPS) + "{'tool': 'a'}]"))
                .contains("at most 2000");
    }

    @Test
    void readsWhatOtherProgramsWriteAndPeoplePaste() {
        String retyped =
                VERSION_1.replaceAll("(\"version\": 1|1920|10, 10)\\b", "$1.0").replace("java:x", " java:x ");

        assertThat(ScriptFormat.parse(retyped, "s")).isEqualTo(FULL);
        assertThat(parse("'steps': [], 'description': ''").description()).isNull();
        assertFails(ErrorCode.ARGS_INVALID, () -> ScriptFormat.parse(VERSION_1.replace(": 1,", ": \"1\","), "s"))
                .contains("without quotes");
    }

    @Test
    void readsWhatWindowsSaves(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.json"), "\ufeff" + VERSION_1.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
        assertThat(ScriptFormat.read(file)).isEqualTo(FULL);
    }

    private static Script parse(String fields) {
        return ScriptFormat.parse(
                ("{'version': 1, 'package': 'com.example.app', " + fields + "}").replace('\'', '"'), "s");
    }
}
