package dev.pitwall.tools.ledger;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.testing.Bench;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerToolTest {
    @Test
    void withTwoDevicesARollbackActsOnlyOnTheOneThatWasChanged(@TempDir Path folder) throws IOException {
        try (Bench bench = Bench.throughAdb(folder);
                DemoUnit second = DemoUnit.start(DemoOptions.defaults().withSerial("second"))) {
            String other = bench.device().key();
            String changed = bench.adb().connect(second);
            second.shell("echo a > /sdcard/note");
            long id = bench.call(
                            "file", "{'operation': 'rm', 'device_path': '/sdcard/note', 'serial': '" + changed + "'}")
                    .get("operation_id")
                    .asLong();
            String rollback = "{'command': 'rollback', 'id': " + id;

            assertFails(ErrorCode.DEVICE_AMBIGUOUS, () -> bench.call("operation_ledger", rollback + "}"));
            assertFails(
                            ErrorCode.ARGS_INVALID,
                            () -> bench.call("operation_ledger", rollback + ", 'serial': '" + other + "'}"))
                    .contains(changed);
            bench.call("operation_ledger", rollback + ", 'serial': '" + changed + "'}");

            assertThat(second.shell("cat /sdcard/note").stdout()).isEqualTo("a\n");
            assertThat(bench.unit().shell("ls /sdcard").stdout()).doesNotContain("note");
        }
    }
}
