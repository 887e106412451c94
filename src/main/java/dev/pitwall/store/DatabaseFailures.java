package dev.pitwall.store;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import java.io.File;
import java.nio.file.Path;
import java.sql.SQLException;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteErrorCode;

/** Says what SQLite's errors mean for the user. */
final class DatabaseFailures {
    private static final long MIN_FREE_BYTES = 1 << 20;

    private DatabaseFailures() {}

    static PitwallException explain(Path file, SQLException cause) {
        if (cause.getCause() instanceof NativeLibraryNotFoundException) {
            return new PitwallException(
                    ErrorCode.DATABASE_FAILED,
                    "SQLite's library could not be unpacked to ~/.javacpp or to the temporary folder. Most likely"
                            + " the disk is full. Free some space, and check that programs may run from those folders.",
                    cause);
        }
        PitwallException failure = switch (SQLiteErrorCode.getErrorCode(cause.getErrorCode() & 0xff)) {
            case SQLITE_BUSY, SQLITE_LOCKED -> locked(file);
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged(file);
            case SQLITE_FULL -> full(file);
            // A full disk gives other codes when it is a side file that SQLite cannot create or enlarge.
            default -> isOnFullDisk(file) ? full(file) : unusable(file, cause);
        };
        return new PitwallException(failure.code(), failure.getMessage(), cause);
    }

    static boolean isOnFullDisk(Path path) {
        File file = path.toFile();
        return file.exists() && file.getUsableSpace() < MIN_FREE_BYTES;
    }

    static PitwallException full(Path file) {
        return new PitwallException(
                ErrorCode.DATABASE_FAILED,
                "The disk that holds " + file + " is full. What was saved before is intact. Free some space, or"
                        + " move the data folder with PITWALL_HOME.");
    }

    static PitwallException damaged(Path file) {
        return new PitwallException(
                ErrorCode.DATABASE_DAMAGED,
                "The database " + file + " is damaged, and was left as it is. Restore a backup, or move it away"
                        + " to start afresh; sqlite3's .recover command can rescue most of its rows.");
    }

    private static PitwallException locked(Path file) {
        return new PitwallException(
                ErrorCode.DATABASE_LOCKED,
                "The database " + file + " is locked by another program. Close that program, such as an SQLite"
                        + " browser with unsaved changes, and try again.");
    }

    private static PitwallException unusable(Path file, SQLException cause) {
        return new PitwallException(
                ErrorCode.DATABASE_FAILED,
                "Cannot use the database " + file + ": " + cause.getMessage() + ". Check its folder's permissions"
                        + " and free space, or move the data folder with PITWALL_HOME.");
    }
}
