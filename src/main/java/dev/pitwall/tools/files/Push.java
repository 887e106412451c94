package dev.pitwall.tools.files;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.Lazy;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.files.DeviceFiles;
import dev.pitwall.device.files.DevicePath;
import dev.pitwall.device.files.FileEntry;
import dev.pitwall.device.files.MediaStore;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.ledger.Backup;
import dev.pitwall.tools.ledger.Change;
import dev.pitwall.tools.ledger.Changes;
import dev.pitwall.tools.protection.ProtectedFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One push of a file or a folder: what goes where, and what that replaces. */
final class Push {
    private final FileCall args;
    private final Call call;
    private final DeviceFiles files;
    private final Path source;
    private final DevicePath target;
    private final DevicePath realTarget;

    /** What is sent, by its place on the device, parents first. */
    private final Map<DevicePath, Path> items = new LinkedHashMap<>();

    private final Lazy<Map<DevicePath, FileEntry>> existing = new Lazy<>(this::findExisting);

    private Push(FileCall args, Call call, Path source, DevicePath target) {
        this.args = args;
        this.call = call;
        this.files = call.device().files();
        this.source = source;
        this.target = target;
        this.realTarget = files.realPath(target, call.scope());
    }

    static Push plan(FileCall args, Call call) {
        Path given = requireNonNull(args.localPath());
        try {
            Path source = given.toRealPath();
            if (Files.isDirectory(source)) {
                args.requireRecursiveFor(given);
            } else if (!Files.isRegularFile(source)) {
                throw PitwallException.invalid(
                        "local_path: " + given + " is not a regular file or a folder. Choose one that is.");
            }
            boolean inside = args.devicePath().endsWith("/")
                    || MediaStore.otherOwner(args.path())
                            .map(MediaStore::downloadsOf)
                            .equals(Optional.of(args.path()))
                    || call.device()
                            .files()
                            .find(args.path(), call.scope())
                            .filter(FileEntry::isFolder)
                            .isPresent();
            Push push = new Push(
                    args,
                    call,
                    source,
                    inside
                            ? args.path()
                                    .resolve(String.valueOf(given.normalize().getFileName()))
                            : args.path());
            push.gather();
            return push;
        } catch (IOException e) {
            throw PitwallException.file(given, e);
        } catch (UncheckedIOException e) {
            throw PitwallException.file(given, requireNonNull(e.getCause()));
        }
    }

    void check(ProtectedFiles rules) {
        items.forEach((path, local) -> {
            if (!Files.isDirectory(local)) {
                rules.checkChange(path);
            }
        });
    }

    Assessment assess() {
        Backup replaced = replaced();
        return replaced.warn(PathRisk.of(
                (replaced.entries().isEmpty() ? "It writes " : "It overwrites ") + target + ".", realTarget));
    }

    FileResult run(Changes changes) {
        return MediaStorePush.to(realTarget, call)
                .map(store -> store.run(realTarget, items, changes))
                .orElseGet(() -> runDirectly(changes));
    }

    private FileResult runDirectly(Changes changes) {
        try (Change change = changes.begin(call)) {
            Path saved =
                    HostTree.inside(change.saved(), List.of(Files.isDirectory(source) ? realTarget.name() : "file"));
            Backup replaced = replaced();
            if (replaced.save(change, entry -> HostTree.place(entry, realTarget, saved), call)) {
                change.undoneBy(Removal.restoring(requireNonNull(existing.get().get(realTarget)), saved));
            }
            long total = items.values().stream()
                    .filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
            long sent = 0;
            for (Map.Entry<DevicePath, Path> item : items.entrySet()) {
                try {
                    sent += send(item.getValue(), item.getKey(), sent, total);
                } catch (PitwallException e) {
                    if (!item.getKey().equals(realTarget)) {
                        change.record("Pushed part of " + target);
                    }
                    throw e;
                }
                if (isTopmostNew(item.getKey())) {
                    change.undoneBy(FileCall.remove(item.getKey(), Files.isDirectory(item.getValue())));
                }
            }
            return FileResult.written(target, sent, change.record("Pushed " + target));
        }
    }

    /** Links inside a folder are left out: one could lead to any file on this machine. */
    private void gather() throws IOException {
        requireWithinLimit();
        try (Stream<Path> tree = Files.walk(source)) {
            tree.filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                            || Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .forEach(path -> items.put(
                            realTarget.resolve(
                                    source.relativize(path).toString().replace(File.separatorChar, '/')),
                            call.hostFile(path)));
        }
    }

    /** The folder itself does not count, as in a pull or a removal, whose copy a push must be able to put back. */
    private void requireWithinLimit() throws IOException {
        try (Stream<Path> tree = Files.walk(source)) {
            if (tree.skip(1L + DeviceFiles.MAX_TREE_ENTRIES).findAny().isPresent()) {
                throw PitwallException.invalid(source + " holds over 100,000 entries. Choose a folder further down.");
            }
        }
    }

    private long send(Path local, DevicePath to, long before, long total) {
        FileEntry old = existing.get().get(to);
        boolean folder = Files.isDirectory(local);
        if (old != null && (old.isFolder() != folder || old.type() == FileEntry.Type.LINK)) {
            throw PitwallException.invalid(to + " is already there, and is not a "
                    + (folder ? "folder" : "regular file") + ". Remove it, or push elsewhere.");
        }
        if (folder) {
            files.makeFolder(to, call.scope());
            return 0;
        }
        String mode = args.mode() != null || old == null ? args.mode() : old.mode();
        String label = "Pushing " + to.name();
        files.push(local, to, mode, bytes -> call.progress().report(before + bytes, total, label), call.scope());
        return local.toFile().length();
    }

    private boolean isTopmostNew(DevicePath path) {
        return !existing.get().containsKey(path)
                && (path.equals(realTarget) || existing.get().containsKey(path.parent()));
    }

    private Backup replaced() {
        return Backup.plan(
                args.backup(),
                () -> existing.get().values().stream()
                        .filter(entry -> !entry.isFolder())
                        .toList());
    }

    /** Lists only the folders that the push enters. */
    private Map<DevicePath, FileEntry> findExisting() {
        Map<DevicePath, FileEntry> found = new LinkedHashMap<>();
        files.findItself(realTarget, call.scope()).ifPresent(top -> found.put(realTarget, top));
        items.forEach((path, local) -> {
            FileEntry there = found.get(path);
            if (there != null && there.isFolder() && Files.isDirectory(local)) {
                files.entries(path, call.scope()).stream()
                        .filter(entry -> items.containsKey(entry.path()))
                        .forEach(entry -> found.put(entry.path(), entry));
            }
        });
        return found;
    }
}
