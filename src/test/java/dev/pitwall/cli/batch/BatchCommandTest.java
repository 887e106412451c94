package dev.pitwall.cli.batch;

import static dev.pitwall.cli.batch.RunCommandTest.events;
import static dev.pitwall.cli.batch.RunCommandTest.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.mock.Asked;
import dev.pitwall.model.mock.MockModel;
import dev.pitwall.testing.AdbServerProcess;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.testing.PitwallProcess.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchCommandTest {
    private static final String CASES = """
            {"test-cases": [{"instruction": "Pass", "task-id": "a"}, {"instruction": "Fail", "task-id": "b", "task-name": "Second"},
                            {"instruction": "Pass", "task-id": "c"}]}""";

    @TempDir
    Path folder;

    private final MockModel model = new MockModel().always(BatchCommandTest::asInstructed);

    @AfterEach
    void close() {
        model.close();
    }

    @Test
    void connectsEachDeviceAndOneThatDiesHandsItsCaseBack() throws IOException {
        try (AdbServerProcess adb = new AdbServerProcess(folder);
                DemoUnit steady = DemoUnit.start(DemoOptions.defaults());
                DemoUnit dying = DemoUnit.start(DemoOptions.defaults().withSerial("dying"))) {
            String steadyAddress = "127.0.0.1:" + adb.serve(steady);
            String dyingAddress = "127.0.0.1:" + adb.serve(dying);
            // The first two requests come from different devices, because neither is answered until both have come.
            Function<Asked, Answer> whileBothWork = asked -> {
                Eventually.until(() -> model.requests().size() >= 2);
                dying.unplug();
                return Answer.call("", "press_key", "{'key':'BACK'}");
            };
            model.then(whileBothWork).then(whileBothWork);
            PitwallProcess pitwall = new PitwallProcess(folder)
                    .with("ANDROID_ADB_SERVER_PORT", adb.port())
                    .with("PITWALL_RECONNECT_SECONDS", 0);
            model.environment("anthropic").forEach(pitwall::with);

            Outcome batch = pitwall.runWithInput(
                    CASES, "batch", "--devices", steadyAddress, dyingAddress, "--file", "-", "--junit", "all.xml");

            List<JsonNode> events = events(batch.out());
            assertThat(batch.exitCode()).as(batch.err()).isOne();
            assertThat(field(events, "task_error", "device_id")).as(batch.out()).containsExactly(dyingAddress);
            assertThat(field(events, "task_started", "device_id")).hasSize(4).containsOnlyOnce(dyingAddress);
            assertThat(field(events, "task_finished", "device_id"))
                    .containsExactly(steadyAddress, steadyAddress, steadyAddress);
            assertThat(events).hasSize(8);
            assertThat(events.get(7).toString())
                    .contains(
                            "\"completed\":3,\"succeeded\":2,\"failed\":1,\"total\":3,\"remaining\":0,\"progress\":1.0");
            assertThat(Path.of(field(events, "task_error", "error_file").get(0)))
                    .isNotEmptyFile();
            assertThat(field(
                            events(Files.readString(folder.resolve("output/c/events.jsonl"))), "task_result", "status"))
                    .containsExactly("completed");
            assertThat(folder.resolve("all.xml"))
                    .content(UTF_8)
                    .contains("tests=\"3\"", "failures=\"1\"", "name=\"Second\"");
        }
    }

    @Test
    void aFaultyFileRunsNothingAndWithNoDeviceEveryCaseStillEnds() {
        try (Bench bench = Bench.demo(folder)) {
            PitwallProcess pitwall = bench.commandLine();
            model.environment("anthropic").forEach(pitwall::with);

            Outcome faulty = pitwall.run(
                    "batch", "--devices", bench.unit().serial(), "--test-cases", CASES.replace("\"c\"", "\"../c\""));
            assertThat(faulty.exitCode()).isEqualTo(2);
            assertThat(faulty.err()).contains("Case 3 (../c)");
            assertThat(folder.resolve("output")).doesNotExist();

            Outcome alone = pitwall.run("batch", "--devices", "missing", "--test-cases", CASES);
            assertThat(alone.exitCode()).isOne();
            assertThat(field(events(alone.out()), "task_finished", "status"))
                    .containsExactly("failed", "failed", "failed");
            assertThat(folder.resolve("output/b/report.html")).content(UTF_8).contains("No device has the serial");
            assertThat(model.requests()).isEmpty();
        }
    }

    private static Answer asInstructed(Asked asked) {
        return Answer.finish(asked.text().contains("says:\nFail") ? "failed" : "completed", "As told");
    }
}
