package dev.pitwall.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.agent.AgentBench;
import dev.pitwall.core.Json;
import dev.pitwall.device.screen.Png;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.mock.MockModel;
import dev.pitwall.repro.sim.Disturbance;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.testing.PitwallProcess.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    private static final Answer DONE = Answer.finish("completed", "It is open");

    @TempDir
    Path folder;

    private final MockModel model = new MockModel();
    private Bench bench;
    private PitwallProcess pitwall;

    @BeforeEach
    void open() {
        bench = Bench.demo(folder);
        pitwall = bench.commandLine();
    }

    @AfterEach
    void close() {
        model.close();
        bench.close();
    }

    static List<JsonNode> events(String lines) {
        return lines.lines().map(line -> Json.read(line, JsonNode.class)).toList();
    }

    static List<String> field(List<JsonNode> events, String event, String name) {
        return events.stream()
                .filter(line -> line.path("event").asText().equals(event))
                .map(line -> line.path(name).asText())
                .toList();
    }

    @Test
    void printsItsEventsAndLeavesScreenshotsAReportAndJUnitXml() throws IOException {
        model.environment("openai").forEach(pitwall::with);
        model.script(
                AgentBench.launch("com.example.radio"), Answer.finish("completed", "Saw <script>alert(1)</script>"));

        Outcome run = run(
                "--task-id",
                "radio",
                "--task-name",
                "Radio & <b>co</b>",
                "--device-name",
                "Rig 3",
                "--junit",
                "results.xml");

        assertThat(run.exitCode()).as(run.err()).isZero();
        List<JsonNode> events = events(run.out());
        assertThat(events)
                .extracting(event -> event.path("event").asText())
                .containsExactly(
                        "screenshot",
                        "operator_log",
                        "screenshot",
                        "screenshot",
                        "operator_log",
                        "screenshot",
                        "task_result",
                        "telemetry");
        assertThat(events).allSatisfy(event -> {
            assertThat(event.path("task_id").asText()).isEqualTo("radio");
            assertThat(Instant.parse(event.path("timestamp").asText())).isBeforeOrEqualTo(Instant.now());
        });
        Path output = folder.resolve("output/radio");
        assertThat(events.get(2).path("image_path").asText())
                .isEqualTo(output.resolve("step-001-2-after.png").toString());
        assertThat(events.get(1).at("/args/package").asText()).isEqualTo("com.example.radio");
        assertThat(events.get(6).toString()).contains("\"status\":\"completed\"", "\"attempt\":1", "\"duration\":");
        assertThat(Png.in(Files.readAllBytes(output.resolve("step-001-1-before.png")))
                        .orElseThrow()
                        .width())
                .isEqualTo(1920);
        assertThat(output.resolve("report.html"))
                .content(UTF_8)
                .contains(
                        "Rig 3",
                        "I open the app.",
                        "&lt;script&gt;",
                        "src=\"data:image/jpeg;base64,/9j/",
                        "src=\"data:image/png;base64,iVBOR")
                .doesNotContain("<script>", "<b>", ".png");
        assertThat(folder.resolve("results.xml")).content(UTF_8).contains("tests=\"1\"", "failures=\"0\"");
        assertThat(run.err()).contains("The agent sends to");
    }

    @ParameterizedTest
    @CsvSource({"SILENT_DEATH, <failure, died", "FREEZE, <failure, ANR in", "SILENT_LOG, <error, log was silent"})
    void aTestThatTheModelPassesNeedsEvidenceToo(Disturbance disturbance, String junit, String why) {
        model.environment("openai").forEach(pitwall::with);
        model.script(AgentBench.launch(Disturbance.APP));
        model.always(asked -> {
            disturbance.strike(bench.unit());
            return DONE;
        });

        Outcome run = run("--junit", "results.xml");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(folder.resolve("results.xml")).content(UTF_8).contains(junit, why);
    }

    @Test
    void takesAndroidTestersConfigurationAndUploadsTheReport() throws IOException {
        Files.writeString(
                folder.resolve("config.env"),
                "SICO_ENDPOINT=" + model.url()
                        + "\nSICO_AGENT_INSTANCE_ID=7\nLLMHUB_MODEL=other\nREFLECTOR_ENABLED=true\nTELEMETRY_ENABLED=true\nN_RETRIES_IF_FAILED=1\n");
        model.script(
                Answer.finish("failed", "Not yet"),
                DONE,
                Answer.text("{\"outcome\": \"SUCCESS\", \"progress\": \"All\", \"next_goal\": \"\"}"));

        Outcome run = run("-o", "here", "--no-telemetry", "--llmhub-model-image-size", "1024x768");

        List<JsonNode> events = events(run.out());
        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(field(events, "task_result", "status")).containsExactly("failed", "completed");
        assertThat(field(events, "task_result", "attempt")).containsExactly("1", "2");
        assertThat(field(events, "reflector_log", "outcome")).containsExactly("SUCCESS");
        assertThat(events.get(events.size() - 1).path("report_url").asText()).isEqualTo(model.url() + "/assets/1");
        assertThat(model.requests().get(0).body().path("model").asText()).isEqualTo("other");
        assertThat(model.requests().get(0).lastText()).contains("1024 wide and 768 high");
        assertThat(model.uploads())
                .singleElement()
                .asString()
                .contains("name=\"file\"; filename=\"report.html\"", "Attempt 2", "Not yet");
        assertThat(folder.resolve("here/attempt-2/step-001-1-before.png")).exists();
    }

    @Test
    void eachFailureOfTheModelEndsInAClearResultWithItsReport() throws IOException {
        model.environment("anthropic").forEach(pitwall.with("PITWALL_MODEL_RETRIES", 0)::with);
        Map<String, Answer> failures = Map.of(
                "limiting the rate", Answer.rateLimit("0"),
                "cut off", Answer.tap("Radio").ending(Answer.Ending.CUT),
                "refused the task", Answer.text("No").ending(Answer.Ending.REFUSED),
                "unknown tool", Answer.call("", "teleport", "{}"),
                "Check the API key", Answer.error(401, "invalid x-api-key " + MockModel.KEY));
        for (var failure : failures.entrySet()) {
            model.always(asked -> failure.getValue());

            Outcome run = run("--task-id", "again");

            assertThat(run.exitCode()).isOne();
            assertThat(field(events(run.out()), "task_result", "reason"))
                    .singleElement()
                    .asString()
                    .contains(failure.getKey());
            assertThat(folder.resolve("output/again/report.html"))
                    .content(UTF_8)
                    .contains(failure.getKey());
            try (Stream<Path> files = Files.list(folder.resolve("output/again"))) {
                assertThat(files)
                        .allSatisfy(file -> assertThat(new String(Files.readAllBytes(file), UTF_8))
                                .doesNotContain(MockModel.KEY));
            }
            assertThat(run.out() + run.err()).doesNotContain(MockModel.KEY);
        }
    }

    @Test
    void onlyAllowApprovesARiskyCall() {
        model.environment("openai").forEach(pitwall::with);
        Answer wipe = Answer.call("", "clear_app_data", "{'package':'com.example.radio'}");
        model.script(wipe, DONE, wipe, DONE);

        run();
        run("--allow", "clear_app_data");

        assertThat(model.requests().get(1).text()).contains("APPROVAL_REQUIRED");
        assertThat(model.requests().get(3).text()).doesNotContain("APPROVAL_REQUIRED");
    }

    @Test
    void vehicleStateThatATestInjectsEndsWithIt() {
        model.environment("openai").forEach(pitwall::with);
        model.script(Answer.call("", "vehicle_set", "{'property':'NIGHT_MODE','value':true}"))
                .then(asked -> Answer.finish(bench.unit().vehicle().isNight() ? "completed" : "failed", asked.text()));

        Outcome run = run("--allow", "vehicle_set");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(bench.unit().vehicle().isNight()).isFalse();
    }

    @Test
    void worksOnAnotherDisplayAndWithAProjectsFilesAlone() throws IOException {
        model.environment("openai").forEach(pitwall::with);
        Files.writeString(Files.createDirectory(folder.resolve("app")).resolve("route.txt"), "north");
        Files.writeString(folder.resolve("private.txt"), "secret");
        String push = "{'operation':'push','local_path':'%s','device_path':'/data/local/tmp/pushed'}";
        model.script(
                Answer.call("", "get_ui_hierarchy", "{}"),
                Answer.call("", "tap", "{'x':10,'y':10}"),
                Answer.call("", "file", push.formatted("route.txt")),
                Answer.call("", "file", push.formatted("../private.txt")),
                Answer.call("", "finish", "{'status':'completed','reason':'Half an emoji: \\ud83d'}"));

        Outcome run = run("--display", "2", "--project", "app", "--allow", "file");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(field(events(run.out()), "operator_log", "action"))
                .containsExactly("get_ui_hierarchy", "tap", "file", "file", "finish");
        assertThat(model.requests().get(0).lastText()).contains("cluster").doesNotContain("Radio");
        assertThat(bench.wiring().core().journal().after(0, 100))
                .anySatisfy(call -> assertThat(call.entry().toString()).contains("tap", "\"display\":2"));
        assertThat(bench.unit().shell("cat /data/local/tmp/pushed").stdout()).isEqualTo("north");
        assertThat(model.requests().get(4).text()).contains("POLICY_DENIED");
    }

    @Test
    void aBatchRunsNothingIfACasesFolderCannotBeMade() throws IOException {
        model.environment("openai").forEach(pitwall::with);
        Files.createFile(Files.createDirectory(folder.resolve("output")).resolve("taken"));
        String cases = """
                {"test-cases": [{"instruction": "Go"}, {"instruction": "Go", "task-id": "taken"}]}""";

        Outcome batch = pitwall.run("batch", "--devices", bench.unit().serial(), "--test-cases", cases);

        assertThat(batch.exitCode()).isOne();
        assertThat(batch.err()).contains("taken");
        assertThat(model.requests()).isEmpty();
    }

    @Test
    void wrongUsageRunsNothing() {
        assertThat(run().err()).contains("No model is set up");
        model.environment("openai").forEach(pitwall::with);
        for (String wrong : List.of(
                "--task-id=../up",
                "--max-steps=0",
                "--llmhub-model-image-size=big",
                "--provider=other",
                "--project=missing",
                "--junit=.",
                "--log-level=loud")) {
            assertThat(run(wrong).exitCode()).as(wrong).isEqualTo(2);
        }
        assertThat(pitwall.run("run", "--instructions", "Go").err()).contains("--device-id");
        assertThat(model.requests()).isEmpty();
        assertThat(folder.resolve("output")).doesNotExist();
    }

    private Outcome run(String... flags) {
        Stream<String> required =
                Stream.of("run", "--device-id", bench.unit().serial(), "--instructions", "Open the radio");
        return pitwall.run(Stream.concat(required, Stream.of(flags)).toArray(String[]::new));
    }
}
