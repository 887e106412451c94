package dev.pitwall.repro.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.repro.script.Step;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names are those that 1.0.0 saved in its baselines. */
class WorkloadIdTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b8000595 | {"tool": "find_and_tap", "args": {"text": "Café \\"A\\"", "index": 1}}
            54a377f6 | {"tool": "find_and_tap", "args": {"resource_id": "a:id/b"}}, {"tool": "find_and_tap", "args": {"description": "Up", "resource_id": "c"}}
            519bb516 | {"tool": "tap", "args": {"x": 5, "y": 6}}, {"tool": "long_press", "args": {"x": 7, "y": 8}}
            fbf7e9d7 | {"tool": "tap", "args": {"x": 35, "y": 6}, "on": "Bass", "bounds": [10, 0, 110, 20]}
            c92f762f | {"tool": "swipe", "args": {"x1": 1, "y1": 9, "x2": 90, "y2": 9}}, {"tool": "swipe", "args": {"x1": 90, "y1": 9, "x2": 1, "y2": 9}}
            c5742e43 | {"tool": "swipe", "args": {"x1": 1, "y1": 9, "x2": 1, "y2": 90}}, {"tool": "swipe", "args": {"x1": 1, "y1": 90, "x2": 1, "y2": 9}, "on": "List", "bounds": [0, 0, 9, 99]}
            8f932b5d | {"tool": "wait", "args": {"duration_ms": 1250}}, {"tool": "vehicle_set", "args": {"property": "speed", "value": 50}}
            031eeb12 | {"tool": "input_text", "args": {"text": "a b"}}, {"tool": "global_action", "args": {"action": "quick_settings"}}
            059f447a | {"tool": "press_key", "args": {"key": "KEYCODE_BACK"}}, {"tool": "press_key", "args": {"key": "HOME", "long": true}}
            bb26ca9a | {"tool": "launch_app", "args": {"package": "a.b"}}, {"tool": "stop_app", "args": {"package": "a.b"}}, {"tool": "clear_app_data", "args": {"package": "a.b"}}
            39365e9a | {"tool": "vehicle_restore"}, {"tool": "scroll", "args": {"x": 1, "y": 2}}
            """)
    void everyKindOfStepKeepsItsReleasedName(String hash, String json) {
        List<Step> steps = ScriptFormat.parse(
                        "{\"version\": 1, \"package\": \"a.b\", \"steps\": [" + json + "]}", "test")
                .steps();

        assertThat(WorkloadId.of(steps)).isEqualTo("script " + hash);
    }
}
