package dev.pitwall.store;

import static dev.pitwall.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private static final String SAVE = "INSERT INTO settings (name, value) VALUES (?, ?)";

    private Path file;

    @BeforeEach
    void chooseAnAwkwardFolder(@TempDir Path folder) {
        file = folder.resolve("my files ?#%20/pitwall.db");
    }

    @Test
    void aClosedDatabaseDoesNotOpenAgain() {
        Database database = new Database(file);
        database.close();

        assertFails(ErrorCode.DATABASE_FAILED, () -> names(database)).contains("closing");
        assertFails(ErrorCode.DATABASE_FAILED, () -> database.update(SAVE, "a", "1"))
                .contains("closing");
        assertThat(file).doesNotExist();
    }

    @Test
    void theVersionChangesWithEachWriteByAnybodyAndNotOtherwise() {
        try (Database database = new Database(file);
                Database other = new Database(file)) {
            other.open();
            long first = database.version();
            assertThat(names(database)).isEmpty();
            assertThat(database.version()).isEqualTo(first);

            database.update(SAVE, "a", "1");
            long second = database.version();
            other.update(SAVE, "b", "2");
            assertThat(List.of(first, second, database.version())).doesNotHaveDuplicates();
        }
    }

    @Test
    void aFailedTransactionSavesNothing() {
        try (Database database = new Database(file)) {
            assertFails(
                    ErrorCode.DATABASE_FAILED,
                    () -> database.write(sql -> sql.update(SAVE, "a", "1") + sql.update(SAVE, "a", "2")));
            assertThat(names(database)).isEmpty();
            database.update(SAVE, "'; DROP TABLE settings; --", "1");
        }
        try (Database reopened = new Database(file)) {
            assertThat(names(reopened)).containsExactly("'; DROP TABLE settings; --");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadItOrItsLog() throws IOException {
        try (Database database = new Database(file)) {
            database.update(SAVE, "key", "secret");
            for (String suffix : List.of("", "-wal")) {
                assertThat(Files.getPosixFilePermissions(Path.of(file + suffix)))
                        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            }
        }
    }

    @Test
    void aDamagedFileIsLeftAsItIs() throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "Not a database. ".repeat(500));
        assertRefusedUntouched(ErrorCode.DATABASE_DAMAGED, "move it away");
    }

    @Test
    void aNewerFileIsLeftAsItIs() throws IOException {
        try (Database database = new Database(file)) {
            database.update("PRAGMA user_version = 999");
        }
        assertRefusedUntouched(ErrorCode.DATABASE_TOO_NEW, "Update Pitwall");
    }

    @Test
    void anotherProgramsFileIsLeftAsItIs() throws IOException, SQLException {
        Files.createDirectories(file.getParent());
        try (Connection other = connect(file);
                Statement statement = other.createStatement()) {
            statement.execute("CREATE TABLE recipes (name)");
        }
        assertRefusedUntouched(ErrorCode.DATABASE_DAMAGED, "another program's");
    }

    @Test
    void aLockedFileCanBeReadAndSaysWhyItCannotBeWritten() throws SQLException {
        try (Database database = new Database(file, Duration.ofMillis(50))) {
            database.update(SAVE, "before", "1");
            try (Connection other = connect(file);
                    Statement statement = other.createStatement()) {
                statement.execute("BEGIN IMMEDIATE");
                assertThat(names(database)).containsExactly("before");
                assertFails(ErrorCode.DATABASE_LOCKED, () -> database.update(SAVE, "during", "1"))
                        .contains("Close that program");
            }
            database.update(SAVE, "later", "1");
            assertThat(names(database)).containsExactly("before", "later");
        }
    }

    @Test
    void aFullDiskKeepsWhatWasSavedAndRecovers() {
        try (Database database = new Database(file)) {
            database.update(SAVE, "before", "1");
            database.write(sql -> sql.query("PRAGMA max_page_count = 1", row -> true));
            assertFails(ErrorCode.DATABASE_FAILED, () -> database.update(SAVE, "big", "x".repeat(1 << 20)))
                    .contains("is full");
            database.write(sql -> sql.query("PRAGMA max_page_count = 100000", row -> true));
            database.update(SAVE, "later", "x".repeat(1 << 20));
            assertThat(names(database)).containsExactly("before", "later");
        }
    }

    @Test
    void severalFirstStartsAtOnceAllSucceed() {
        startSeveralAtOnce();
        try (Database database = new Database(file)) {
            assertThat(names(database)).hasSize(6);
        }
    }

    @Test
    void anOlderFileIsBackedUpAndThenMigrated() throws IOException, SQLException {
        writeFirstVersion(file, 1);
        try (Database database = new Database(file)) {
            assertThat(names(database)).containsExactly("kept");
            assertThat(database.query("SELECT * FROM journal", row -> true)).isEmpty();
        }
        assertBackupIsTheFirstVersion();
    }

    @Test
    void severalUpgradesAtOnceLeaveOneBackupFromBeforeThem() throws IOException, SQLException {
        writeFirstVersion(file, 1);
        Files.writeString(Path.of(file + ".v1.backup.part"), "left by a process that was killed");

        startSeveralAtOnce();

        assertBackupIsTheFirstVersion();
        assertThat(file.getParent()).isDirectoryNotContaining("glob:**backup.*");
    }

    @Test
    void aRestoredCopyGetsItsWriteAheadLogBack() {
        Path copy = file.resolveSibling("copy.db");
        try (Database database = new Database(file)) {
            database.read(sql -> sql.update("VACUUM INTO ?", copy.toString()));
        }

        try (Database restored = new Database(copy)) {
            assertThat(restored.first("PRAGMA journal_mode", row -> row.text("journal_mode")))
                    .contains("wal");
        }
    }

    @Test
    void aReadThatOutlastsClosingLeavesNothingOpen() {
        Database database = new Database(file);
        database.update(SAVE, "a", "1");

        List<String> names = database.read(sql -> {
            database.close();
            return sql.query("SELECT name FROM settings", row -> row.text("name"));
        });

        assertThat(names).containsExactly("a");
        assertThat(file.getParent().toFile().list()).containsExactly("pitwall.db");
    }

    /** Writes a database as its first migration left it, with a setting named "kept" of {@code bytes}. */
    static void writeFirstVersion(Path file, int bytes) throws IOException, SQLException {
        Files.createDirectories(file.getParent());
        try (Connection old = connect(file);
                Statement statement = old.createStatement();
                InputStream first = Migrations.class.getResourceAsStream("001-settings.sql")) {
            statement.executeUpdate(new String(first.readAllBytes(), UTF_8));
            statement.executeUpdate("INSERT INTO settings VALUES ('kept', hex(zeroblob(" + bytes / 2 + ")))");
            statement.executeUpdate(
                    "PRAGMA user_version = 1; PRAGMA application_id = 0x50495457; PRAGMA journal_mode = WAL");
        }
    }

    private void assertBackupIsTheFirstVersion() throws SQLException {
        try (Connection backup = connect(Path.of(file + ".v1.backup"));
                Statement statement = backup.createStatement()) {
            assertThat(statement
                            .executeQuery(
                                    "SELECT group_concat(name) || user_version FROM settings, pragma_user_version")
                            .getString(1))
                    .isEqualTo("kept1");
        }
    }

    private void startSeveralAtOnce() {
        List<CompletableFuture<Void>> starts = IntStream.range(0, 6)
                .mapToObj(i -> CompletableFuture.runAsync(
                        () -> {
                            try (Database database = new Database(file)) {
                                database.update(SAVE, "start " + i, "1");
                            }
                        },
                        work -> new Thread(work).start()))
                .toList();
        starts.forEach(CompletableFuture::join);
    }

    private void assertRefusedUntouched(ErrorCode code, String advice) throws IOException {
        byte[] before = Files.readAllBytes(file);
        try (Database database = new Database(file)) {
            assertFails(code, () -> database.update(SAVE, "a", "1")).contains(file.toString(), advice);
        }
        assertThat(file).hasBinaryContent(before);
    }

    private static Connection connect(Path file) throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
    }

    private static List<String> names(Database database) {
        return database.query("SELECT name FROM settings ORDER BY name", row -> row.text("name"));
    }
}
