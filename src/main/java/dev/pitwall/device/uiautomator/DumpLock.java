package dev.pitwall.device.uiautomator;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Lazy;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread of all this user's Pitwall processes dump a device at a time, whatever their data folders. Each device
 * has two bytes of an empty file, and the operating system unlocks those of a process that dies.
 */
final class DumpLock {
    private static final Duration POLL = Duration.ofMillis(10);
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private static final Path FILE = PathUtils.getTempDirectory()
            .resolve("pitwall-uiautomator-"
                    + Integer.toHexString(System.getProperty("user.name").hashCode()) + ".lock");

    /** Never closed: closing any channel to a file drops all of the process's locks on it. */
    private static final Lazy<FileChannel> CHANNEL =
            new Lazy<>(() -> HostFiles.get(FILE, () -> FileChannel.open(FILE, CREATE, WRITE, NOFOLLOW_LINKS)));

    private final long queueByte;
    private final long dumpByte;

    /** @param device the same in every process */
    DumpLock(String device) {
        queueByte = 2 * Integer.toUnsignedLong(device.hashCode());
        dumpByte = queueByte + 1;
    }

    <T> T holding(Scope scope, Supplier<T> work) {
        return HostFiles.get(FILE, () -> {
            FileLock turn = awaitTurn(scope, Scope.within(TIMEOUT));
            try (turn) {
                return work.get();
            }
        });
    }

    /** Whoever is next holds the queue's byte, so that one who dumps in a loop cannot keep the others out. */
    private FileLock awaitTurn(Scope scope, Scope timeout) throws IOException {
        FileLock next = await(queueByte, scope, timeout);
        try (next) {
            return await(dumpByte, scope, timeout);
        }
    }

    private static FileLock await(long position, Scope scope, Scope timeout) throws IOException {
        while (true) {
            FileLock lock = tryLock(position);
            if (lock != null) {
                return lock;
            }
            if (timeout.isOver()) {
                throw new PitwallException(
                        ErrorCode.UI_UNAVAILABLE,
                        "Another Pitwall process has been reading this device's UI tree for a minute."
                                + " End it, or resume it if it is suspended.");
            }
            scope.sleep(POLL);
        }
    }

    private static @Nullable FileLock tryLock(long position) throws IOException {
        try {
            return CHANNEL.get().tryLock(position, 1, false);
        } catch (OverlappingFileLockException heldByAnotherThread) {
            return null;
        }
    }
}
