package dev.pitwall.logcat.store;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.pitwall.core.HostFiles;
import dev.pitwall.logcat.block.BlockCodec;
import dev.pitwall.logcat.block.LogBlock;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.commons.io.IOUtils;

/** Blocks in a file that goes when it is closed, or when the process dies. At its limit it starts again from the top. */
public final class ScratchBlockStore implements BlockStore {
    private final Path file;
    private final long limit;
    private final FileChannel channel;
    /** A key is a place in an endless file, of which the last {@code limit} bytes exist. */
    private final TreeMap<Long, Integer> lengths = new TreeMap<>();

    private long end;

    public ScratchBlockStore(Path folder, long limit) {
        this.file = folder.resolve("log-" + UUID.randomUUID() + ".scratch");
        this.limit = limit;
        this.channel = HostFiles.get(folder, () -> {
            Files.createDirectories(folder);
            return FileChannel.open(file, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
        });
    }

    @Override
    public long put(long firstId, LogBlock block) {
        return write(ByteBuffer.wrap(BlockCodec.encode(block)));
    }

    @Override
    public Optional<LogBlock> get(long key) {
        return read(key).map(BlockCodec::decode);
    }

    @Override
    public synchronized long oldestKey() {
        return end - limit;
    }

    @Override
    public synchronized void close() {
        lengths.clear();
        IOUtils.closeQuietly(channel);
    }

    private synchronized long write(ByteBuffer bytes) {
        long room = limit - end % limit;
        long key = bytes.capacity() <= room ? end : end + room;
        end = key + bytes.capacity();
        lengths.headMap(oldestKey()).clear();
        HostFiles.run(file, () -> {
            while (bytes.hasRemaining()) {
                channel.write(bytes, key % limit + bytes.position());
            }
        });
        lengths.put(key, bytes.capacity());
        return key;
    }

    private synchronized Optional<byte[]> read(long key) {
        Integer length = lengths.get(key);
        if (length == null) {
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.allocate(length);
        HostFiles.run(file, () -> IOUtils.readFully(channel.position(key % limit), bytes));
        return Optional.of(bytes.array());
    }
}
