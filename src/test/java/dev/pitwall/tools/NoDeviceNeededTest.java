package dev.pitwall.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.testing.PitwallProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class NoDeviceNeededTest {
    @Test
    void aCallThatNeedsNoDeviceStartsNoAdbServer(@TempDir Path folder) throws IOException {
        Files.copy(
                Path.of("src/test/resources/released/1.0.0/pitwall.db"),
                Files.createDirectory(folder.resolve("home")).resolve("pitwall.db"));
        Path ran = folder.resolve("ran");
        Path adb = Files.writeString(folder.resolve("adb"), "#!/bin/sh\n: > '" + ran + "'\nexit 1\n");
        assumeTrue(adb.toFile().setExecutable(true));
        PitwallProcess pitwall = new PitwallProcess(folder).with("PITWALL_ADB", adb);

        for (String call : List.of(
                "perf_baseline {'command': 'list'}",
                "perf_baseline {'command': 'export', 'path': 'all.json'}",
                "perf_baseline {'command': 'compare', 'snapshot_id': 1}",
                "perf_baseline {'command': 'save', 'snapshot_id': 1, 'label': 'v2'}",
                "perf_baseline {'command': 'delete', 'id': 1}",
                "perf_baseline {'command': 'import', 'path': 'all.json'}",
                "operation_ledger {'command': 'list'}",
                "list_scenarios {}")) {
            String[] words = call.replace('\'', '"').split(" ", 2);
            PitwallProcess.Outcome outcome = pitwall.run("call", words[0], words[1], "--allow", words[0]);
            assertThat(outcome.exitCode()).as("%s: %s", call, outcome.out()).isZero();
            assertThat(ran).as(call).doesNotExist();
        }
        pitwall.run("call", "perf_baseline", "{\"command\": \"compare\"}");
        assertThat(ran).exists();
    }
}
