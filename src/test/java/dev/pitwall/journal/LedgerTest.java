package dev.pitwall.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Caller;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.store.Database;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerTest {
    @Test
    void theOldestSavedFilesGiveWayAndTheirOperationSaysSo(@TempDir Path folder) {
        try (Database database = new Database(folder.resolve("pitwall.db"))) {
            Ledger ledger = new Ledger(database, folder.resolve("undo"), 25);
            Operation.Undo undo = new Operation.Undo(List.of(new Invocation("file", Json.object())), null);
            for (int i = 0; i < 3; i++) {
                Path saved = ledger.newSavedFolder();
                HostFiles.writeText(saved.resolve("file"), "ten bytes.");
                ledger.add(1, "unit", Caller.WINDOW, "file", "Pushed", undo, saved);
            }

            assertThat(ledger.latest(1L, 10)).extracting(Operation::canRollBack).containsExactly(true, true, false);
            assertThat(ledger.get(1).undo().lost()).contains("made way");
            assertThat(ledger.folder().toFile().list()).hasSize(2);
            assertThat(List.of(ledger.claimRollback(3), ledger.claimRollback(3)))
                    .containsExactly(true, false);
        }
    }
}
