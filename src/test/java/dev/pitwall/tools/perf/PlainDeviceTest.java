package dev.pitwall.tools.perf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.demo.services.logcat.Logcat;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.testing.Bench;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A device whose tools lack the flags and files that Pitwall would rather use. */
class PlainDeviceTest {
    private static final String APP = "com.example.plain";
    private static final String LOG = """
            --------- beginning of main
            01-01 00:00:01.250   700   701 W Tuner   : weak signal: 3
            01-01 00:00:02.000   700   700 E AndroidRuntime: FATAL EXCEPTION: main
            01-01 00:00:02.000   700   700 E AndroidRuntime: Process: com.example.plain, PID: 700
            01-01 00:00:02.000   700   700 E AndroidRuntime: java.lang.IllegalStateException: no tuner
            01-01 00:00:02.000   700   700 E AndroidRuntime: \tat com.example.plain.Radio.tune(Radio.java:7)""";

    private Bench bench;

    @BeforeEach
    void start(@TempDir Path folder) {
        bench = Bench.demo(folder);
        program("pidof", call -> call.fail(127, "/system/bin/sh: pidof: inaccessible or not found"));
        program("ps", call -> call.succeed("  PID NAME\n    1 init\n  700 com.example.plain"));
    }

    @AfterEach
    void stop() {
        bench.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void readsTheLogAsTextWhenLogcatRefusesOrIgnoresTheBinaryFlag(boolean refuses) {
        program(
                "logcat",
                call -> refuses && call.args().contains("-B") ? call.fail(1, "Unknown option -B") : call.succeed(LOG));

        JsonNode entries = bench.call("get_logcat", "{\"package\": \"" + APP + "\", \"tag\": \"Tuner\"}")
                .get("entries");

        assertThat(entries).hasSize(1);
        assertThat(entries.at("/0/message").asText()).isEqualTo("weak signal: 3");
        assertThat(entries.at("/0/level").asText()).isEqualTo("W");
        assertThat(entries.at("/0/time").asText()).contains("-01-01T00:00:01.25");
        assertThat(bench.call("crash_report", "{\"package\": \"" + APP + "\"}")
                        .at("/crashes/0/cause")
                        .asText())
                .isEqualTo("java.lang.IllegalStateException");
    }

    @Test
    void waitsForALineOfATextOnlyLog() {
        Command real = new Logcat(bench.unit().android());
        program("logcat", call -> call.args().contains("-B") ? call.fail(1, "Unknown option -B") : real.run(call));
        bench.unit().setExtraLogLinesPerSecond(20);

        JsonNode waited = bench.call("wait_for", "{\"condition\": \"logcat-pattern\", \"pattern\": \"rx can0\"}");

        assertThat(waited.get("matched").asBoolean()).isTrue();
    }

    @Test
    void measuresAnAppWithNoPidofAndNoLocalFlag() {
        AtomicInteger frames = new AtomicInteger();
        bench.unit()
                .registry()
                .dumps()
                .add(
                        "meminfo",
                        call -> call.succeed(
                                call.args().contains("--local")
                                        ? "Unknown argument: --local; use -h for help"
                                        : "** MEMINFO in pid 700 [com.example.plain] **\n   TOTAL PSS:    4321   TOTAL RSS:   9000"));
        bench.unit().registry().dumps().add("gfxinfo", call -> call.succeed(framesUpTo(frames.addAndGet(10))));

        JsonNode metrics = bench.call("perf_snapshot", "{\"package\": \"" + APP + "\", \"samples\": 2}")
                .get("metrics");

        assertThat(metrics.path("total_pss_kb").asInt()).isEqualTo(4321);
        assertThat(metrics.path("total_frames").asInt()).isPositive();
    }

    @Test
    void withNoPidofCpuIsUnknownAndFramesAloneAreStillSampled() {
        AtomicInteger frames = new AtomicInteger();
        bench.unit().registry().dumps().add("gfxinfo", call -> call.succeed(framesUpTo(frames.addAndGet(10))));

        JsonNode snapshot =
                bench.call("perf_snapshot", "{'package': '" + APP + "', 'samples': 2, 'metrics': ['cpu', 'gfxinfo']}");

        assertThat(snapshot.at("/unavailable/cpu_percent").asText()).contains("pidof", "not found");
        assertThat(snapshot.at("/metrics/total_frames").asInt()).isEqualTo(20);
    }

    private static String framesUpTo(int total) {
        return "Stats since: 5ns\nTotal frames rendered: " + total + "\nJanky frames: 0 (0.00%)";
    }

    private void program(String name, Command command) {
        bench.unit().registry().programs().add(name, command);
    }
}
