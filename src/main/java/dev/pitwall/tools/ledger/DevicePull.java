package dev.pitwall.tools.ledger;

import dev.pitwall.core.HostFiles;
import dev.pitwall.device.files.FileEntry;
import dev.pitwall.tools.Call;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Copies files and folders from a call's device to this machine, with progress. */
public final class DevicePull {
    private DevicePull() {}

    /** Gives the number of bytes copied. Links and special files are left out. */
    public static long copy(List<FileEntry> entries, Function<FileEntry, Path> place, String doing, Call call) {
        long total = entries.stream()
                .filter(FileEntry::isFile)
                .mapToLong(FileEntry::size)
                .sum();
        long done = 0;
        for (FileEntry entry : entries) {
            Path local = place.apply(entry);
            if (entry.isFile()) {
                long before = done;
                String label = doing + " " + entry.name();
                call.device()
                        .files()
                        .pull(
                                entry.path(),
                                local,
                                bytes -> call.progress().report(before + bytes, Math.max(total, before + bytes), label),
                                call.scope());
                done += local.toFile().length();
            } else if (entry.isFolder()) {
                HostFiles.run(local, () -> Files.createDirectories(local));
            }
        }
        return done;
    }
}
