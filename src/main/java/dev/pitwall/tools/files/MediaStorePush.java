package dev.pitwall.tools.files;

import dev.pitwall.core.PitwallException;
import dev.pitwall.device.files.DevicePath;
import dev.pitwall.device.files.MediaStore;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.ledger.Change;
import dev.pitwall.tools.ledger.Changes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;

/** A push into the Download folder of a user whose storage the shell cannot reach. It replaces nothing. */
final class MediaStorePush {
    private final Call call;
    private final int user;

    private MediaStorePush(Call call, int user) {
        this.call = call;
        this.user = user;
    }

    /** Absent where {@code target} is no such place. */
    static Optional<MediaStorePush> to(DevicePath target, Call call) {
        return MediaStore.otherOwner(target)
                .filter(user -> target.isWithin(MediaStore.downloadsOf(user)))
                .filter(user -> call.device()
                        .files()
                        .find(MediaStore.downloadsOf(user), call.scope())
                        .isEmpty())
                .map(user -> new MediaStorePush(call, user));
    }

    /** {@code items} is what goes where. The store knows only files, so an empty folder is left out. */
    FileResult run(DevicePath target, Map<DevicePath, Path> items, Changes changes) {
        List<Map.Entry<DevicePath, Path>> files = items.entrySet().stream()
                .filter(item -> Files.isRegularFile(item.getValue()))
                .toList();
        if (files.isEmpty()) {
            throw PitwallException.invalid(
                    "local_path holds no file, and user " + user + "'s storage takes no empty folder. Put one in it.");
        }
        long total = files.stream()
                .mapToLong(file -> file.getValue().toFile().length())
                .sum();
        try (Change change = changes.begin(call)) {
            DevicePath landed = target;
            long sent = 0;
            for (Map.Entry<DevicePath, Path> file : files) {
                try {
                    DevicePath path = send(file.getValue(), file.getKey(), sent, total);
                    change.undoneBy(FileCall.remove(path, false));
                    landed = file.getKey().equals(target) ? path : target;
                } catch (PitwallException e) {
                    if (!file.equals(files.get(0))) {
                        change.record("Pushed part of " + target);
                    }
                    throw e;
                }
                sent += file.getValue().toFile().length();
            }
            return FileResult.written(landed, sent, change.record("Pushed " + landed));
        }
    }

    private DevicePath send(Path local, DevicePath to, long before, long total) {
        LongConsumer progress = bytes -> call.progress().report(before + bytes, total, "Pushing " + to.name());
        return new DevicePath(call.device()
                .mediaStore()
                .addDownload(local, to, user, progress, call.scope())
                .path());
    }
}
