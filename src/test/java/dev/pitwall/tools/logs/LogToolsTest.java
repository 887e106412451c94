package dev.pitwall.tools.logs;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogToolsTest {
    private static Bench bench;
    private static Session model;

    @BeforeAll
    static void start(@TempDir Path folder) {
        bench = Bench.demo(folder);
        model = bench.session(new Caller(Caller.Kind.MCP, "test"), Approver.NOBODY);
    }

    @AfterAll
    static void stop() {
        bench.close();
    }

    private static List<String> messages(JsonNode result) {
        return result.get("entries").findValuesAsText("message");
    }

    @Test
    void givesTheTailAfterFilteringOldestFirst() {
        IntStream.range(0, 6)
                .forEach(i ->
                        bench.unit().log(i % 2 == 0 ? Priority.ERROR : Priority.DEBUG, "Tail", "line " + i + "\nmore"));
        bench.unit().log(Priority.ERROR, "TailGate", "another tag");

        JsonNode result = bench.call("get_logcat", "{'tag': 'Tail', 'level': 'W', 'tail': 2}");

        assertThat(messages(result)).containsExactly("line 2\nmore", "line 4\nmore");
        assertThat(result.get("truncated").asBoolean()).isTrue();
        assertThat(result.at("/entries/0/level").asText()).isEqualTo("E");
        assertThat(messages(bench.call("get_logcat", "{'tag': 'Tail', 'tail': 0}")))
                .containsExactly("line 5\nmore");
        assertThat(bench.call("get_logcat", "{'tag': 'Tail', 'tail': 99999}")
                        .get("truncated")
                        .asBoolean())
                .isFalse();
        assertThat(messages(bench.call("get_logcat", "{'query': 'tag:Tail', 'keyword': 'LINE 3'}")))
                .hasSize(1);

        String time = result.at("/entries/0/time").asText();
        assertThat(messages(
                        bench.call("get_logcat", "{'tag': 'Tail', 'since': '" + time + "', 'until': '" + time + "'}")))
                .containsExactly("line 2\nmore");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'level': 'loud'}", "{'query': '(tag:a'}", "{'since': 'noon'}"})
    void refusesWrongArguments(String arguments) {
        assertFails(ErrorCode.ARGS_INVALID, () -> bench.call("get_logcat", arguments));
    }

    @Test
    void aModelGetsItsAppMaskedAndShort() {
        IntStream.range(0, 100)
                .forEach(i -> bench.unit()
                        .log(Priority.INFO, "Private", i + " mail driver@example.com " + "\"".repeat(3000)));
        bench.call("launch_app", "{'package': 'com.example.climate'}");
        Session testing = model.testing(List.of("com.example.climate"));

        assertThat(bench.call(testing, "get_logcat", "{}").get("entries").findValuesAsText("package"))
                .containsOnly("com.example.climate");
        JsonNode byTag = bench.call(testing, "get_logcat", "{'tag': 'Private'}");
        assertThat(byTag.toString())
                .hasSizeLessThanOrEqualTo(8000)
                .contains("99 mail [email]")
                .doesNotContain("driver@");
        assertThat(byTag.get("truncated").asBoolean()).isTrue();
        assertThat(bench.call("get_logcat", "{'tag': 'Private', 'tail': 1}").toString())
                .contains("driver@example.com");
    }

    @Test
    void aJobGivesEachNewLineOnceUntilItIsKilled() {
        bench.unit().log(Priority.INFO, "Job", "old");
        String job = "{'job_id': '"
                + bench.call(model, "get_logcat", "{'tag': 'Job', 'run_in_background': true}")
                        .get("job_id")
                        .asText() + "'}";
        bench.unit().log(Priority.INFO, "Job", "call +49 30 1234 5678");
        bench.unit().log(Priority.INFO, "Job", "last");

        StringBuilder read = new StringBuilder();
        Eventually.until(() ->
                read.append(bench.call(model, "job_output", job).get("output").asText())
                                .indexOf("last")
                        >= 0);
        assertThat(read.toString()).hasLineCount(2).contains("call [phone]");
        JsonNode killed = bench.call(model, "job_kill", job);
        assertThat(killed.get("status").asText()).isEqualTo("killed");
        assertThat(killed.get("output").asText()).isEmpty();
        assertFails(ErrorCode.NOT_FOUND, () -> bench.call("job_output", "{'job_id': 'nope'}"))
                .contains("logcat-");
    }

    @Test
    void aSingleCallHasNoJobs() {
        assertThat(bench.commandLine()
                        .run("call", "get_logcat", "{\"run_in_background\": true}")
                        .errorCode())
                .isEqualTo("JOBS_UNAVAILABLE");
        assertThat(bench.commandLine()
                        .run("call", "job_kill", "{\"job_id\": \"logcat-1\"}")
                        .errorCode())
                .isEqualTo("JOBS_UNAVAILABLE");
    }

    @Test
    void onlyALineLoggedAfterTheCallEndsAWait() {
        bench.unit().log(Priority.INFO, "Wait", "ready 1");
        JsonNode timedOut =
                bench.call("wait_for", "{'condition': 'logcat-pattern', 'pattern': '^ready', 'timeout_ms': 300}");
        assertThat(timedOut.get("matched").asBoolean()).isFalse();
        assertThat(timedOut.get("waited_ms").asLong()).isGreaterThanOrEqualTo(300);

        CompletableFuture<JsonNode> waiting = CompletableFuture.supplyAsync(
                () -> bench.call("wait_for", "{'condition': 'logcat-pattern', 'pattern': '^ready [0-9]'}"));
        Eventually.until(() -> {
            bench.unit().log(Priority.INFO, "Wait", "ready 2");
            return waiting.isDone();
        });
        assertThat(Eventually.result(waiting).at("/entry/message").asText()).isEqualTo("ready 2");
    }

    @ParameterizedTest
    @CsvSource({
        "device-online, '', true",
        "boot-complete, '', true",
        "process, system_server, true",
        "process, com.example.absent, false"
    })
    void aWaitOfNoTimeStillLooksOnce(String condition, String pattern, boolean matched) {
        JsonNode result = bench.call(
                "wait_for", "{'condition': '%s', 'pattern': '%s', 'timeout_ms': 0}".formatted(condition, pattern));
        assertThat(result.get("matched").asBoolean()).isEqualTo(matched);
    }

    @Test
    void waitsForADeviceThatIsNotListedYet() {
        bench.unit().unplug();
        assertThat(bench.call("wait_for", "{'condition': 'device-online', 'timeout_ms': 0}")
                        .get("matched")
                        .asBoolean())
                .isFalse();
        CompletableFuture<JsonNode> waiting =
                CompletableFuture.supplyAsync(() -> bench.call("wait_for", "{'condition': 'boot-complete'}"));
        bench.unit().plug();

        assertThat(Eventually.result(waiting).get("matched").asBoolean()).isTrue();
    }
}
