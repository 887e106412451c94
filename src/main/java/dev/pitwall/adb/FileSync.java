package dev.pitwall.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dadb.AdbStream;
import dadb.AdbSyncFailException;
import dadb.AdbSyncStream;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import okio.Buffer;
import okio.BufferedSource;
import okio.ForwardingSink;
import okio.ForwardingSource;
import okio.Okio;

/** adb's file service. A transfer may take any time, so long as it keeps moving. */
public final class FileSync {
    private static final int MAX_PATH_BYTES = 1024;
    private static final int REGULAR_FILE_MODE = 0x81a4;

    private final DeviceLink link;

    private interface Exchange<T> {
        T over(AdbStream stream, LongConsumer moved) throws IOException;
    }

    FileSync(DeviceLink link) {
        this.link = link;
    }

    /** Describes a path without following a link; empty if it is missing or hidden from the shell. */
    public Optional<RemoteFile> stat(String path, Scope scope) {
        boolean v2 = link.hasFeature("stat_v2", scope);
        return exchange(path, scope, bytes -> {}, (stream, moved) -> stat(stream, path, v2));
    }

    private static Optional<RemoteFile> stat(AdbStream stream, String path, boolean v2) throws IOException {
        ask(stream, v2 ? "LST2" : "STAT", path);
        stream.getSource().skip(4);
        return Optional.of(attributes(stream.getSource(), v2).named(path.substring(path.lastIndexOf('/') + 1)))
                .filter(file -> file.mode() != 0);
    }

    /** A folder's entries. adb answers for a folder that it cannot read as for an empty one. */
    public List<RemoteFile> list(String folder, Scope scope) {
        boolean v2 = link.hasFeature("ls_v2", scope);
        List<RemoteFile> entries = list(folder, v2, scope);
        return v2 || !link.hasFeature("stat_v2", scope) ? entries : withWholeSizes(folder, entries, scope);
    }

    /** Before Android 11 a listing has 32 bits for a size, while the description of one file has 64. */
    private List<RemoteFile> withWholeSizes(String folder, List<RemoteFile> entries, Scope scope) {
        return exchange(folder, scope, bytes -> {}, (stream, moved) -> {
            List<RemoteFile> whole = new ArrayList<>();
            for (RemoteFile entry : entries) {
                String path = folder + "/" + entry.name();
                whole.add(isTooLong(path) ? entry : stat(stream, path, true).orElse(entry));
                moved.accept(1);
            }
            return whole;
        });
    }

    private List<RemoteFile> list(String folder, boolean v2, Scope scope) {
        return exchange(folder, scope, bytes -> {}, (stream, moved) -> {
            ask(stream, v2 ? "LIS2" : "LIST", folder);
            BufferedSource source = stream.getSource();
            List<RemoteFile> entries = new ArrayList<>();
            while (source.readUtf8(4).equals(v2 ? "DNT2" : "DENT")) {
                RemoteFile entry = attributes(source, v2).named(source.readUtf8(source.readIntLe() & 0xffff));
                if (entry.mode() != 0
                        && !entry.name().equals(".")
                        && !entry.name().equals("..")) {
                    entries.add(entry);
                }
            }
            return entries;
        });
    }

    /** Writes {@code content} to {@code path}; {@code progress} hears the bytes sent so far. */
    public void push(InputStream content, String path, Instant modified, LongConsumer progress, Scope scope) {
        exchange(path, scope, progress, (stream, moved) -> {
            ForwardingSource counted = new ForwardingSource(Okio.source(content)) {
                @Override
                public long read(Buffer into, long wanted) {
                    // A source gives 8 KB at a time; filling the packet makes an eighth as many round trips.
                    long total = 0;
                    try {
                        for (long read = 0; read >= 0 && total < wanted; total += Math.max(read, 0)) {
                            read = super.read(into, wanted - total);
                        }
                    } catch (IOException local) {
                        throw localFailure(path, local);
                    }
                    moved.accept(total);
                    return total == 0 ? -1 : total;
                }
            };
            new AdbSyncStream(stream).send(counted, path, REGULAR_FILE_MODE, modified.toEpochMilli());
            return path;
        });
    }

    /** Copies {@code path} to {@code out}; {@code progress} hears the bytes received so far. */
    public void pull(String path, OutputStream out, LongConsumer progress, Scope scope) {
        exchange(path, scope, progress, (stream, moved) -> {
            ForwardingSink counted = new ForwardingSink(Okio.sink(out)) {
                @Override
                public void write(Buffer from, long bytes) {
                    try {
                        super.write(from, bytes);
                    } catch (IOException local) {
                        throw localFailure(path, local);
                    }
                    moved.accept(bytes);
                }

                @Override
                public void flush() {
                    try {
                        super.flush();
                    } catch (IOException local) {
                        throw localFailure(path, local);
                    }
                }
            };
            try {
                new AdbSyncStream(stream).recv(counted, path);
            } catch (IllegalArgumentException negativeLength) {
                throw new IOException(negativeLength);
            }
            return path;
        });
    }

    private <T> T exchange(String path, Scope scope, LongConsumer progress, Exchange<T> exchange) {
        if (path.isEmpty() || path.indexOf('\0') >= 0 || isTooLong(path)) {
            throw PitwallException.invalid("A device path needs 1 to 1,024 bytes and no NUL character. Correct it.");
        }
        try (AdbSocket socket = link.open("sync:", scope);
                StallWatch watch = new StallWatch(socket, link.server().timeout(), progress)) {
            try {
                return exchange.over(socket.asStream(), watch);
            } catch (AdbSyncFailException e) {
                throw new PitwallException(
                        ErrorCode.DEVICE_REFUSED,
                        "The device refused " + path + ": " + e.getMessage() + ". Check the path and its permissions.",
                        e);
            } catch (IOException e) {
                throw socket.explain(e);
            }
        }
    }

    private static boolean isTooLong(String path) {
        return path.getBytes(UTF_8).length > MAX_PATH_BYTES;
    }

    private static PitwallException localFailure(String path, IOException cause) {
        return PitwallException.file("this machine's copy of " + path, cause);
    }

    private static void ask(AdbStream stream, String request, String path) throws IOException {
        byte[] bytes = path.getBytes(UTF_8);
        stream.getSink()
                .writeUtf8(request)
                .writeIntLe(bytes.length)
                .write(bytes)
                .flush();
    }

    private static RemoteFile attributes(BufferedSource source, boolean v2) throws IOException {
        return v2 ? RemoteFile.readV2(source) : RemoteFile.readV1(source);
    }
}
