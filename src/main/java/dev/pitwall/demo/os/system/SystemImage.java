package dev.pitwall.demo.os.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.demo.os.Build;
import dev.pitwall.demo.os.files.FileSystem;
import dev.pitwall.demo.os.log.EventTag;
import dev.pitwall.demo.os.packages.Manifest;
import dev.pitwall.demo.os.packages.Packages;
import java.util.List;
import java.util.Set;

/** What the unit is flashed with: the platform's own packages, folders and files. */
final class SystemImage {
    private static final List<String> PACKAGES = List.of(
            "android",
            "com.android.car",
            "com.android.shell",
            "com.android.bluetooth",
            "com.android.phone",
            "com.android.providers.contacts",
            "com.android.providers.media",
            "com.android.providers.settings");
    private static final Set<String> PERSISTENT = Set.of("com.android.car", "com.android.phone");
    private static final List<String> FOLDERS = List.of(
            "/data/local/tmp",
            "/data/anr",
            "/data/app",
            "/data/tombstones",
            "/data/misc/perfetto-traces",
            "/data/media/10/Download",
            "/data/user_de/0/com.android.shell/files/bugreports",
            "/storage/emulated/10",
            "/storage/self",
            "/system/bin",
            "/vendor/etc");
    private static final List<String> SHARED_FOLDERS =
            List.of("DCIM", "Documents", "Download", "Movies", "Music", "Pictures");

    private SystemImage() {}

    static void flash(Build build, Packages packages, FileSystem files) {
        String version = Integer.toString(build.release());
        for (String name : PACKAGES) {
            var manifest = new Manifest(name, name, version, build.sdk(), List.of(), List.of());
            if (PERSISTENT.contains(name)) {
                packages.preinstallPersistent(manifest);
            } else {
                packages.preinstall(manifest, true);
            }
        }
        FOLDERS.forEach(files::provideFolder);
        SHARED_FOLDERS.forEach(name -> files.provideFolder("/storage/emulated/0/" + name));
        files.provide("/dev/null", new byte[0]);
        files.provide(
                "/system/etc/hosts", "127.0.0.1       localhost\n::1             ip6-localhost\n".getBytes(UTF_8));
        files.provide("/system/etc/event-log-tags", EventTag.tagsFile().getBytes(UTF_8));
    }
}
