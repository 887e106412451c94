package dev.pitwall.demo.os.files;

import dev.pitwall.demo.os.DeviceClock;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.output.NullOutputStream;

/** The unit's files as adb sees them: it follows links, obeys {@link Access}, and fails as the C library does. */
public final class FileSystem implements AutoCloseable {
    private static final String NULL_DEVICE = "/dev/null";

    private final FileTree tree;
    private final Access access = new Access();

    /** The capacity is of all files together, in bytes. */
    public FileSystem(DeviceClock clock, long capacity) {
        this(new FileTree(clock, capacity));
    }

    private FileSystem(FileTree tree) {
        this.tree = tree;
    }

    /** The same files as the system's own services see them. */
    public FileSystem asSystem() {
        FileSystem system = new FileSystem(tree);
        system.access.setRoot(true);
        system.access.setRemounted(true);
        return system;
    }

    public Access access() {
        return access;
    }

    public void mount(String folder, GeneratedFiles files) {
        tree.mount(folder, files);
    }

    /** Puts a file in place on behalf of the system, with any folders that it needs, however full the unit is. */
    public void provide(String path, byte[] bytes) {
        tree.makeFolders(DevicePaths.parent(path));
        try (Content content = tree.replace(path)) {
            content.writeEvenIfFull(bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void provideFolder(String path) {
        tree.makeFolders(path);
    }

    /** Deletes all but the newest so many files of a folder, on behalf of the system. */
    public void prune(String folder, int kept) {
        tree.namesIn(folder).stream()
                .flatMap(name -> tree.stat(DevicePaths.child(folder, name), name).stream())
                .sorted(Comparator.comparing(FileInfo::modified).reversed())
                .skip(kept)
                .forEach(old -> tree.delete(DevicePaths.child(folder, old.name())));
    }

    /** Follows links. */
    public Optional<FileInfo> stat(String path) {
        return tree.stat(DevicePaths.canonical(path), DevicePaths.name(path));
    }

    /** Describes a link itself, unless the path ends with a slash. */
    public Optional<FileInfo> lstat(String path) {
        return tree.link(path).or(() -> stat(path));
    }

    public FileInfo require(String path) throws FileError {
        Optional<FileInfo> info = stat(path);
        if (info.isEmpty()) {
            access.checkRead(DevicePaths.canonical(path));
            throw new FileError(FileError.MISSING);
        }
        return info.get();
    }

    public boolean isDirectory(String path) {
        return stat(path).filter(FileInfo::isDirectory).isPresent();
    }

    public List<FileInfo> list(String path) throws FileError {
        String folder = DevicePaths.canonical(path);
        access.checkRead(folder);
        requireFolder(folder);
        return tree.namesIn(folder).stream()
                .flatMap(name -> lstat(DevicePaths.child(folder, name)).stream())
                .toList();
    }

    public InputStream open(String path) throws IOException {
        String file = DevicePaths.canonical(path);
        access.checkRead(file);
        return tree.open(file)
                .orElseThrow(() -> new FileError(isDirectory(file) ? FileError.IS_DIRECTORY : FileError.MISSING));
    }

    public byte[] read(String path) throws IOException {
        try (InputStream in = open(path)) {
            return in.readAllBytes();
        }
    }

    /** Empties or creates a file. What is written can be read at once, as on a real file system. */
    public OutputStream create(String path) throws FileError {
        String file = DevicePaths.canonical(path);
        if (file.equals(NULL_DEVICE)) {
            return NullOutputStream.INSTANCE;
        }
        checkCanCreate(file);
        return tree.replace(file);
    }

    public OutputStream append(String path) throws FileError {
        String file = DevicePaths.canonical(path);
        Optional<Content> existing = tree.content(file);
        if (existing.isEmpty() || file.equals(NULL_DEVICE)) {
            return create(file);
        }
        access.checkWrite(file);
        tree.touch(file);
        return existing.get();
    }

    public void write(String path, byte[] bytes) throws IOException {
        try (OutputStream out = create(path)) {
            out.write(bytes);
        }
    }

    public void makeFolders(String path) throws FileError {
        String folder = DevicePaths.canonical(path);
        if (stat(folder).isPresent()) {
            requireFolder(folder);
            return;
        }
        access.checkWrite(folder);
        makeFolders(DevicePaths.parent(folder));
        tree.makeFolders(folder);
    }

    public void setAttributes(String path, int permissions, Instant modified) throws FileError {
        String file = DevicePaths.canonical(path);
        int type = require(file).mode() & ~07777;
        access.checkWrite(file);
        tree.setAttributes(file, type | (permissions & 07777), modified);
    }

    /** Deletes a file, or a folder with all that is in it. */
    public void delete(String path) throws FileError {
        String file = DevicePaths.canonical(path);
        checkCanRemove(file);
        tree.delete(file);
    }

    public void move(String from, String to) throws FileError {
        String source = DevicePaths.canonical(from);
        String target = DevicePaths.canonical(to);
        checkCanRemove(source);
        checkCanCreate(target);
        if (DevicePaths.isWithin(target, source)) {
            throw new FileError(FileError.INVALID);
        } else if (isDirectory(source) && stat(target).isPresent()) {
            throw new FileError(FileError.NOT_DIRECTORY);
        }
        tree.move(source, target);
    }

    public long bytesUsed() {
        return tree.bytesUsed();
    }

    @Override
    public void close() {
        tree.discardAll();
    }

    private void checkCanCreate(String file) throws FileError {
        access.checkWrite(file);
        if (isDirectory(file)) {
            throw new FileError(FileError.IS_DIRECTORY);
        }
        requireFolder(DevicePaths.parent(file));
    }

    private void checkCanRemove(String file) throws FileError {
        require(file);
        access.checkWrite(DevicePaths.parent(file));
    }

    private void requireFolder(String path) throws FileError {
        if (!require(path).isDirectory()) {
            throw new FileError(FileError.NOT_DIRECTORY);
        }
    }
}
