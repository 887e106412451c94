package dev.pitwall.adb;

import java.time.Instant;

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
}
