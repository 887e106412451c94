package dev.pitwall.adb;

import java.io.IOException;
import java.time.Instant;
import okio.BufferedSource;

/** A file on a device. */
public record RemoteFile(String name, int mode, long size, Instant modified) {
    private static final int TYPE_BITS = 0xf000;
    private static final int DIRECTORY = 0x4000;
    private static final int LINK = 0xa000;

    public boolean isDirectory() {
        return (mode & TYPE_BITS) == DIRECTORY;
    }

    public boolean isLink() {
        return (mode & TYPE_BITS) == LINK;
    }

    /** Reads what follows {@code STAT} or {@code DENT}, up to any name. The mode is 0 if adbd could not look. */
    static RemoteFile readV1(BufferedSource source) throws IOException {
        return new RemoteFile(
                "",
                source.readIntLe(),
                Integer.toUnsignedLong(source.readIntLe()),
                Instant.ofEpochSecond(Integer.toUnsignedLong(source.readIntLe())));
    }

    /** The same for {@code LST2} or {@code DNT2}. */
    static RemoteFile readV2(BufferedSource source) throws IOException {
        source.skip(20); // errno, device, inode
        int mode = source.readIntLe();
        source.skip(12); // links, owner, group
        long size = source.readLongLe();
        source.skip(8); // time of access
        long seconds = source.readLongLe();
        source.skip(8); // time of change
        // A damaged file system can give any time at all, and an Instant holds only so much.
        return new RemoteFile("", mode, size, Instant.ofEpochSecond(Math.max(0, Math.min(seconds, 0xffff_ffffL))));
    }

    RemoteFile named(String fileName) {
        return new RemoteFile(fileName, mode, size, modified);
    }
}
