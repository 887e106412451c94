package dev.pitwall.app;

import static dev.pitwall.testing.WindowBench.awaitUi;
import static dev.pitwall.testing.WindowBench.doOnUi;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.bench.KillBenchmark;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.mcp.McpPeer;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.mock.MockModel;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.testing.WindowBench;
import dev.pitwall.ui.shell.Pane;
import dev.pitwall.ui.shell.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a week on a bench does to Pitwall, in small. The soak and kill benchmarks do it at full size. */
class SurvivalTest {
    @TempDir
    Path folder;

    @Test
    void everythingReportedSavedSurvivesKillNine() throws IOException {
        KillBenchmark.Tally tally = KillBenchmark.run(folder, 3);
        assertThat(tally.reported()).isGreaterThan(0);
        assertThat(tally.missing()).isZero();
    }

    @Test
    void aKilledProcessLeavesNothingInTheTemporaryFolder(@TempDir Path temporary) throws IOException {
        Process unit = new PitwallProcess(folder)
                .with("JAVA_TOOL_OPTIONS", "\"-Djava.io.tmpdir=" + temporary + "\"")
                .builder("demo-device")
                .start();
        assertThat(unit.inputReader(UTF_8).readLine()).startsWith("127.0.0.1:");

        Eventually.exitCode(unit.destroyForcibly());

        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aWindowAnMcpServerAndABatchShareOneDatabase() throws IOException {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withExtraLogLinesPerSecond(2000));
                MockModel model = new MockModel();
                WindowBench window = new WindowBench(bench);
                McpPeer mcp = new McpPeer(bench.commandLine().builder("mcp"), "{}")) {
            model.always(asked -> Answer.finish("completed", "Nothing to do."));
            model.environment("openai").forEach(bench.commandLine()::with);
            String cases = "{\"test-cases\": [{\"instruction\": \"Look\"}, {\"instruction\": \"Look again\"}]}";
            Process batch = bench.commandLine()
                    .builder("batch", "--devices", bench.unit().serial(), "--test-cases", cases)
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("batch.out").toFile())
                    .start();
            do {
                JsonNode result = mcp.call("tap", "{'x': 1000, 'y': 5}");
                assertThat(result.get("isError").asBoolean()).as("%s", result).isFalse();
            } while (batch.isAlive() && bench.scope().pause(Duration.ofMillis(20)));

            assertThat(batch.exitValue())
                    .as(Files.readString(folder.resolve("batch.out")))
                    .isZero();
            window.awaitText("seq=");
            assertThat(window.texts()).noneMatch(text -> text.contains("is locked"));
        }
    }

    @Test
    void theWindowAndOtherDevicesCarryOnWhileOneHangsCrawlsOrFloods() throws IOException {
        try (Bench bench = Bench.throughAdb(folder);
                WindowBench window = new WindowBench(bench);
                DemoUnit healthy = DemoUnit.start(DemoOptions.defaults())) {
            String other = bench.adb().connect(healthy);
            for (Fault fault : List.of(Fault.HANG, Fault.SLOW, Fault.LOG_FLOOD)) {
                bench.unit().faults().enable(fault);
                // Each pane starts by asking the device something; one that did so on the UI thread would stop here.
                Stream.of(Pane.values()).forEach(window::show);
                assertThat(bench.call("list_displays", "{'serial': '" + other + "'}")
                                .get("displays"))
                        .hasSize(2);
                bench.unit().faults().disable(fault);
            }
            bench.unit().faults().enable(Fault.HANG);
            Selection selection = window.workbench().selection();
            doOnUi(() -> selection.selectWhenSeen(device -> device.attachment().answersTo(other)));
            window.show(Pane.LOGCAT);
            awaitUi(() -> selection.device().get().serial().equals(other));
            Eventually.holds(() -> {
                healthy.shell("log -t Survivor still here");
                assertThat(window.texts()).anyMatch(text -> text.contains("still here"));
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void resultsAreTheSameInAnyLocaleAndHomeFolder(String languageTag) {
        Locale before = Locale.getDefault();
        try (Bench bench = Bench.demo(folder)) {
            Locale.setDefault(Locale.forLanguageTag(languageTag));
            assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8"), "needs a UTF-8 locale for file names");
            PitwallProcess pitwall = bench.commandLine().with("PITWALL_HOME", folder.resolve("Büro İş bench"));

            assertThat(pitwall.run("call", "find_and_tap", "{\"text\": \"CLIMATE\"}")
                            .exitCode())
                    .isZero();
            assertThat(pitwall.run("call", "press_key", "{\"key\": \"media_previous\"}")
                            .json()
                            .get("code")
                            .asInt())
                    .isEqualTo(88);
            assertThat(Path.of(
                            pitwall.run("call", "screenshot").json().get("path").asText()))
                    .exists();
            assertThat(pitwall.run("call", "get_logcat", "{\"query\": \"level:INFO tag:activitymanager\"}")
                            .json()
                            .get("entries"))
                    .isNotEmpty();
            JsonNode metrics = pitwall.run("call", "perf_snapshot", "{\"package\": \"com.example.climate\"}")
                    .json()
                    .get("metrics");
            assertThat(metrics.get("battery_temperature_c").asDouble()).isBetween(10.0, 60.0);
        } finally {
            Locale.setDefault(before);
        }
    }
}
