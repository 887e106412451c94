package dev.pitwall.logcat.file;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.ProxyInputStream;

/** Watches what is unpacked from one file: it notes damage, and refuses a file that grows as no log does. */
final class Unpacking {
    /** A log of one short line repeated shrinks to a five-hundredth. One byte repeated shrinks to a thousandth. */
    private static final int MAX_COMPRESSION_RATIO = 600;

    private static final long ALWAYS_ALLOWED_BYTES = 64 << 20;

    /** Reading takes time by the row, so tiny rows must be refused long before their bytes would be. */
    private static final int MAX_ROWS_PER_BYTE = 40;

    private static final long ALWAYS_ALLOWED_ROWS = 1_000_000;

    private final Path file;
    private final Scope scope;
    private long packedBytes;
    private long unpackedBytes;
    private long rows;
    private int damagedStreams;

    Unpacking(Path file, Scope scope) {
        this.file = file;
        this.scope = scope;
    }

    /** The file's own bytes. The more of them have been read, the more may be unpacked. */
    InputStream packed(InputStream source) {
        return new ProxyInputStream(source) {
            @Override
            protected void afterRead(int count) {
                packedBytes += Math.max(0, count);
            }
        };
    }

    /** For a zip, which states both sizes before anything is unpacked. What it states may be false. */
    void expect(long fileBytes, long claimedBytes) {
        packedBytes = fileBytes;
        requireAllowed(claimedBytes);
    }

    void countRows(long more) {
        rows += more;
        if (rows > ALWAYS_ALLOWED_ROWS + MAX_ROWS_PER_BYTE * packedBytes) {
            throw tooMuch(MAX_ROWS_PER_BYTE + " lines for each of its bytes");
        }
    }

    int damagedStreams() {
        return damagedStreams;
    }

    InputStream gunzip(InputStream packed) throws IOException {
        try {
            return watched(new GZIPInputStream(packed, 1 << 16));
        } catch (EOFException | ZipException badHeader) {
            damagedStreams++;
            return InputStream.nullInputStream();
        }
    }

    /** Damage ends the stream as the end of a file would, so that all that came before it is still read. */
    InputStream watched(InputStream unpacked) {
        return new ProxyInputStream(unpacked) {
            @Override
            protected void afterRead(int count) {
                scope.check();
                unpackedBytes += Math.max(0, count);
                requireAllowed(unpackedBytes);
            }

            @Override
            protected void handleIOException(IOException e) throws IOException {
                if (!(e instanceof EOFException || e instanceof ZipException)) {
                    throw e;
                }
                damagedStreams++;
                in.close();
                in = InputStream.nullInputStream();
            }
        };
    }

    private void requireAllowed(long bytes) {
        if (bytes > ALWAYS_ALLOWED_BYTES + MAX_COMPRESSION_RATIO * packedBytes) {
            throw tooMuch(MAX_COMPRESSION_RATIO + " times its size");
        }
    }

    private PitwallException tooMuch(String limit) {
        return new PitwallException(
                ErrorCode.FILE_INVALID,
                file + " unpacks to over " + limit
                        + ", which is the limit. If you trust it, unpack it and open the result.");
    }
}
