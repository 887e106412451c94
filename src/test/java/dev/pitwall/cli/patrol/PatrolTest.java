package dev.pitwall.cli.patrol;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Progress;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.health.HealthReport;
import dev.pitwall.health.HealthReports;
import dev.pitwall.report.ReportOutline;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.tools.health.CaptureTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatrolTest {
    private static final String MEDIA = "com.example.media";

    @TempDir
    Path folder;

    @Test
    void aPatrolSaysWhatIsNewWorseAndGone() throws IOException {
        try (Bench bench = Bench.throughAdb(folder)) {
            bench.unit().faults().enable(Fault.NO_BATTERY);
            Path junit = folder.resolve("patrol.xml");
            PitwallProcess.Outcome healthy = bench.commandLine().run("patrol", "--junit", junit.toString());
            assertThat(healthy.exitCode()).as(healthy.err()).isZero();
            assertThat(status(healthy.json(), "battery")).isEqualTo("not_applicable");
            assertThat(Files.readString(junit)).contains("failures=\"0\" errors=\"0\" skipped=\"2\"");

            bench.unit().faults().enable(Fault.STORAGE_FULL);
            crash(bench);
            PitwallProcess.Outcome ill = bench.commandLine()
                    .run("patrol", "--compare-to-last", "--junit", junit.toString(), "--html", "patrol.html");
            assertThat(ill.exitCode()).isEqualTo(1);
            assertThat(ill.json().get("verdict").asText()).isEqualTo("attention");
            assertThat(ill.json().at("/delta/new").findValuesAsText("check")).containsExactly("crashes", "storage");
            assertThat(ill.json().at("/delta/previous_verdict").asText()).isEqualTo("ok");
            assertThat(Files.readString(junit)).contains("failures=\"2\"", "Player.play");
            assertThat(Files.readString(folder.resolve("patrol.html")))
                    .contains("&lt;script&gt;", "/data is")
                    .doesNotContain("<script>");

            crash(bench);
            JsonNode delta = bench.call("patrol_check", "{'compare_to_last': true, 'max_storage_percent': 99}")
                    .get("delta");
            assertThat(delta.get("worse").findValuesAsText("check")).containsExactly("crashes");
            assertThat(delta.get("gone").findValuesAsText("check")).containsExactly("storage");
            assertThat(delta.get("verdict_changed").asBoolean()).isFalse();
        }
    }

    @Test
    void aCheckThatCouldNotRunIsNeverOkAndItsIssueIsNotGone() {
        try (Bench bench = Bench.demo(folder)) {
            bench.unit().faults().enable(Fault.LOW_BATTERY);
            bench.unit().faults().enable(Fault.OVERHEATING);
            assertThat(bench.call("patrol_check", "{}").get("issues").findValuesAsText("key"))
                    .containsExactly("battery_low", "battery_hot", "throttling");

            bench.unit().faults().enable(Fault.DUMPSYS_DENIED);
            JsonNode blind = bench.call("patrol_check", "{'compare_to_last': true}");
            assertThat(blind.get("verdict").asText()).isEqualTo("unknown");
            assertThat(blind.at("/delta/gone")).isEmpty();
            assertThat(blind.at("/delta/unchecked")).hasSize(3);
        }
    }

    @Test
    void performanceIsUnknownWithoutABaselineAndNeedsAttentionAfterARegression() {
        try (Bench bench = Bench.demo(folder)) {
            String media = "'package': '" + MEDIA + "', 'samples': 6";
            bench.call("launch_app", "{'package': '" + MEDIA + "'}");
            assertThat(bench.call("patrol_check", "{" + media + "}")
                            .get("verdict")
                            .asText())
                    .isEqualTo("unknown");
            assertFails(ErrorCode.BASELINE_NOT_FOUND, () -> bench.call("patrol_check", "{'baseline': 'v0'}"));

            bench.call("perf_baseline", "{'command': 'save', 'label': 'v1', 'metrics': 'meminfo', " + media + "}");
            bench.unit().android().processes().find(MEDIA).orElseThrow().usage().allocate(200_000, 0);
            assertThat(bench.call("patrol_check", "{" + media + "}")
                            .get("issues")
                            .findValuesAsText("key"))
                    .contains("total_pss_kb", "java_heap_kb");
        }
    }

    @Test
    void withNoDeviceTheJUnitFileSaysSo() throws IOException {
        Path junit = folder.resolve("patrol.xml");
        assertThat(new PitwallProcess(folder)
                        .run("patrol", "--junit", junit.toString())
                        .exitCode())
                .isEqualTo(1);
        assertThat(Files.readString(junit)).contains("errors=\"1\"");
    }

    @Test
    void eachSectionOfADeviceReportFailsAloneAndTheReportIsSaved() {
        try (Bench bench = Bench.demo(folder)) {
            crash(bench);
            bench.unit().registry().programs().add("df", call -> call.fail(1, "df: Permission denied"));
            JsonNode report = bench.call("device_report", "{'tail': 3}");
            report.get("sections")
                    .properties()
                    .forEach(section -> assertThat(
                                    section.getValue().get("status").asText())
                            .as(section.toString())
                            .isEqualTo(section.getKey().equals("storage") ? "unavailable" : "ok"));
            assertThat(report.at("/sections/processes/data")).hasSize(3);

            bench.restart();
            HealthReport saved = new HealthReports(bench.wiring().core().database())
                    .find(report.get("id").asLong())
                    .orElseThrow();
            assertThat(ReportOutline.of(saved).html())
                    .contains("Unavailable: df said: df: Permission denied", "Player.play", "system_server");
        }
    }

    @Test
    void aBugReportAndATraceArriveWithProgress() throws IOException {
        try (Bench bench = Bench.throughAdb(folder)) {
            Set<String> stages = ConcurrentHashMap.newKeySet();
            Progress progress = (done, total, doing) -> stages.add(doing);
            Path zip = bench.wiring()
                    .gate()
                    .call(new CaptureTools.Bugreport(folder), bench.person(), bench.scope(), progress)
                    .path();
            try (ZipFile contents = new ZipFile(zip.toFile())) {
                assertThat(contents.size()).isPositive();
            }
            CaptureTools.Captured trace = bench.wiring()
                    .gate()
                    .call(new CaptureTools.PerfettoTrace(null, 1, null), bench.person(), bench.scope(), progress);
            assertThat(trace.path()).isNotEmptyFile();
            assertThat(stages).containsExactlyInAnyOrder("Making the bug report", "Tracing", "Copying it here");
            assertThat(bench.unit().shell("ls /data/misc/perfetto-traces").stdout())
                    .isBlank();

            bench.unit()
                    .registry()
                    .programs()
                    .add("bugreportz", call -> call.succeed("FAIL:dumpstate is already running"));
            assertFails(ErrorCode.DEVICE_REFUSED, () -> bench.call("bugreport", "{}"))
                    .contains("already running");
        }
    }

    private static void crash(Bench bench) {
        bench.unit()
                .android()
                .crashes()
                .javaCrash(
                        bench.unit().android().processes().start(MEDIA, ".MainActivity"),
                        "java.lang.Error: <script>\n\tat com.example.media.Player.play(Player.java:12)");
    }

    private static String status(JsonNode patrol, String check) {
        return patrol.get("checks")
                .valueStream()
                .filter(found -> found.get("name").asText().equals(check))
                .findFirst()
                .orElseThrow()
                .get("status")
                .asText();
    }
}
