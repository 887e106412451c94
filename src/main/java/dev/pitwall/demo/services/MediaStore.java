package dev.pitwall.demo.services;

import dev.pitwall.demo.os.Users;
import dev.pitwall.demo.os.files.DevicePaths;
import dev.pitwall.demo.os.files.FileError;
import dev.pitwall.demo.os.files.FileInfo;
import dev.pitwall.demo.os.files.FileSystem;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Flags;
import dev.pitwall.demo.shell.Invocation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@code content} on the media provider: the only way in which the shell reaches the driver's own storage. */
final class MediaStore implements Command {
    private static final Pattern URI = Pattern.compile(
            "content://media/external(?:_primary)?/(downloads|images/media|video/media|file)(?:/(\\d{1,9}))?");
    private static final Map<String, String> COLLECTIONS = Map.of(
            "downloads", ".*/Download/.*", "images/media", ".*\\.(png|jpe?g)", "video/media", ".*\\.mp4", "file", ".*");
    private static final Pattern EQUALITY = Pattern.compile(" *(\\w+) *= *(?:'([^']*)'|(\\d+)) *");

    private record Item(int id, String path, long size) {
        String column(String name) {
            return switch (name) {
                case "_id" -> Integer.toString(id);
                case "_data" -> path.replace("/data/media/", "/storage/emulated/");
                case "_display_name" -> DevicePaths.name(path);
                case "_size" -> Long.toString(size);
                default -> "NULL";
            };
        }
    }

    private final Users users;
    private final FileSystem files;
    private final Map<String, Integer> ids = new HashMap<>();
    private int lastId = 30;

    MediaStore(Android android) {
        this.users = android.users();
        this.files = android.files().asSystem();
    }

    /** The program exits 0 even when the provider throws. */
    @Override
    public int run(Invocation call) throws IOException {
        Flags flags =
                Flags.leading(call.shift().args(), "--user", "--uri", "--bind", "--projection", "--sort", "--where");
        int user = users.resolve(flags.value("--user").orElse("0"));
        String address = flags.value("--uri").orElse("");
        Matcher uri = URI.matcher(address);
        Optional<Matcher> where = flags.value("--where").map(EQUALITY::matcher);
        if (!uri.matches()) {
            return fail(call, "java.lang.IllegalStateException: Could not find provider: " + address);
        } else if (where.isPresent() && !where.get().matches()) {
            return fail(
                    call,
                    "java.lang.IllegalArgumentException: Invalid token "
                            + flags.value("--where").orElseThrow());
        }
        List<Item> items = scan(user).stream()
                .filter(item -> item.path().matches(COLLECTIONS.getOrDefault(uri.group(1), "")))
                .filter(item -> uri.group(2) == null || uri.group(2).equals(item.column("_id")))
                .filter(item -> where.map(clause -> holds(clause, item)).orElse(true))
                .toList();
        switch (call.arg(0)) {
            case "query" -> query(call, flags, items);
            case "insert" -> insert(flags, user);
            case "delete" -> {
                for (Item item : items) {
                    files.delete(item.path());
                }
            }
            case "read", "write" -> {
                if (uri.group(2) == null || items.isEmpty()) {
                    return fail(call, "java.io.FileNotFoundException: No item at " + address);
                }
                transfer(call, items.get(0).path());
            }
            default -> call.println("[ERROR] Unsupported operation: " + call.arg(0));
        }
        return 0;
    }

    private static boolean holds(Matcher equality, Item item) {
        return item.column(equality.group(1)).equals(equality.group(equality.group(2) == null ? 3 : 2));
    }

    private static void query(Invocation call, Flags flags, List<Item> items) throws IOException {
        List<String> columns = List.of(flags.value("--projection")
                .orElse("_id:_display_name:_size:_data")
                .split(":"));
        Comparator<Item> byId = Comparator.comparingInt(Item::id);
        List<Item> rows = items.stream()
                .sorted(flags.value("--sort").orElse("").endsWith("DESC") ? byId.reversed() : byId)
                .toList();
        if (rows.isEmpty()) {
            call.println("No result found.");
        }
        for (int row = 0; row < rows.size(); row++) {
            Item item = rows.get(row);
            call.println(columns.stream()
                    .map(column -> column + "=" + item.column(column))
                    .collect(Collectors.joining(", ", "Row: " + row + " ", "")));
        }
    }

    /** A name that is taken gets a number, as on Android. */
    private synchronized void insert(Flags flags, int user) {
        String name = bound(flags, "_display_name").orElse("download").replaceAll("[\"*/:<>?\\\\|]", "_");
        String folder = root(user) + "/"
                + bound(flags, "relative_path").orElse("Download").replaceFirst("/*$", "/");
        String free = name;
        for (int copy = 1; files.stat(folder + free).isPresent(); copy++) {
            free = name.replaceFirst("(\\.[^.]*)?$", " (" + copy + ")$1");
        }
        files.provide(folder + free, new byte[0]);
    }

    private static Optional<String> bound(Flags flags, String column) {
        String binding = column + ":s:";
        return flags.values("--bind").stream()
                .filter(bind -> bind.startsWith(binding))
                .findFirst()
                .map(bind -> bind.substring(binding.length()).replace("\\:", ":"));
    }

    private void transfer(Invocation call, String path) throws IOException {
        if (call.arg(0).equals("write")) {
            try (OutputStream out = files.create(path)) {
                call.in().transferTo(out);
            }
        } else {
            try (InputStream in = files.open(path)) {
                in.transferTo(call.out());
            }
        }
    }

    /** The demo camera saves to user 0's storage, so that its pictures can be pulled; every user is shown them. */
    private synchronized List<Item> scan(int user) throws FileError {
        ids.keySet().removeIf(path -> files.stat(path).isEmpty());
        List<Item> items = new ArrayList<>();
        collect(root(user), items);
        if (user != Users.SYSTEM) {
            collect(root(Users.SYSTEM) + "/DCIM", items);
        }
        return items;
    }

    private void collect(String folder, List<Item> items) throws FileError {
        for (FileInfo file : files.isDirectory(folder) ? files.list(folder) : List.<FileInfo>of()) {
            String path = DevicePaths.child(folder, file.name());
            if (file.isDirectory()) {
                collect(path, items);
            } else {
                items.add(new Item(ids.computeIfAbsent(path, unused -> ++lastId), path, file.size()));
            }
        }
    }

    private static String root(int user) {
        return user == Users.SYSTEM ? "/storage/emulated/0" : "/data/media/" + user;
    }

    private static int fail(Invocation call, String exception) throws IOException {
        return call.fail(0, "Error while accessing provider:media\n" + exception);
    }
}
