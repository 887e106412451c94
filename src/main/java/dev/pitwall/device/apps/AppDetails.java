package dev.pitwall.device.apps;

import dev.pitwall.core.Patterns;
import dev.pitwall.device.system.IndentedText;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What {@code dumpsys package} says of one app for one user.
 *
 * @param permissions the runtime permissions, which are the ones that can be granted and revoked
 */
public record AppDetails(
        @Nullable String versionName,
        @Nullable Long versionCode,
        @Nullable Long targetSdk,
        @Nullable String updated,

        boolean debuggable,
        boolean hidden,
        boolean suspended,
        List<Permission> permissions) {
    private static final Pattern PERMISSION =
            Pattern.compile("^\\h++([\\w.]+): granted=(true|false)", Pattern.MULTILINE);

    /** One runtime permission. */
    public record Permission(String name, boolean granted) {}

    /** Empty if the dump has no such app, or the user does not. */
    public static Optional<AppDetails> parse(String dump, PackageName app, int user) {
        // The first block is the app in use; a later one is the system's copy that it replaces.
        String block = IndentedText.under(dump, "Package [" + app + "]");
        String state = IndentedText.under(block, "User " + user + ":");
        if (!state.contains(" installed=true")) {
            return Optional.empty();
        }

        // An app that shares its uid has its permissions listed under that uid.
        String granted = field(block, "sharedUser=SharedUserSetting\\{\\w+ ([^/]+)/")
                .map(shared -> IndentedText.under(
                        IndentedText.under(dump, "SharedUser [" + shared + "]"), "User " + user + ":"))
                .orElse("");
        return Optional.of(new AppDetails(
                field(block, "versionName=(.+)")
                        .filter(name -> !name.equals("null"))
                        .orElse(null),
                field(block, "versionCode=(\\d{1,18})").map(Long::valueOf).orElse(null),
                field(block, "targetSdk=(\\d{1,9})").map(Long::valueOf).orElse(null),
                field(block, "lastUpdateTime=(.+)").orElse(null),
                flags(dump, app).contains("DEBUGGABLE"),
                state.contains(" hidden=true"),
                state.contains(" suspended=true"),
                PERMISSION
                        .matcher(IndentedText.under(state + "\n" + granted, "runtime permissions:"))
                        .results()
                        .map(match -> new Permission(match.group(1), Boolean.parseBoolean(match.group(2))))
                        .sorted(Comparator.comparing(Permission::name))
                        .toList()));
    }

    static List<String> flags(String dump, PackageName app) {
        return List.of(field(IndentedText.under(dump, "Package [" + app + "]"), "flags=\\[(.*)]")
                .orElse("")
                .split(" "));
    }

    public boolean isGranted(String permission) {
        return permissions.contains(new Permission(permission, true));
    }

    private static Optional<String> field(String block, String pattern) {
        return Patterns.group(Pattern.compile("\\s" + pattern), block);
    }
}
