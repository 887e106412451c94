package dev.pitwall.demo.services.pm;

import dev.pitwall.demo.os.Text;
import dev.pitwall.demo.os.Users;
import dev.pitwall.demo.os.packages.InstalledPackage;
import dev.pitwall.demo.os.packages.Manifest;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Invocation;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code dumpsys package [NAME]}. */
public final class PackageDump implements Command {
    private final Android android;

    public PackageDump(Android android) {
        this.android = android;
    }

    @Override
    public int run(Invocation call) throws IOException {
        boolean all = call.args().isEmpty() || call.arg(0).equals("packages");
        List<InstalledPackage> apps = all
                ? android.packages().all()
                : android.packages().find(call.arg(0)).stream().toList();
        if (apps.isEmpty()) {
            return call.succeed("Dexopt state:\n  Unable to find package: " + call.arg(0));
        }
        call.println("Packages:");
        for (InstalledPackage app : apps) {
            describe(call, app);
            for (Users.User user : android.users().all()) {
                describe(call, app, user.id());
            }
        }
        return 0;
    }

    private void describe(Invocation call, InstalledPackage app) throws IOException {
        Manifest manifest = app.manifest();
        String flags = "[ " + (app.isSystem() ? "SYSTEM " : "") + "HAS_CODE "
                + (app.isPersistent() ? "PERSISTENT " : "") + "ALLOW_CLEAR_USER_DATA ALLOW_BACKUP ]";
        call.println(Text.format("  Package [%s] (%x):", app.name(), app.name().hashCode() >>> 4));
        call.print(String.join(
                        "\n",
                        (android.build().release() == 12 ? "userId=" : "appId=") + app.uid(0),
                        "codePath=" + app.codePath(),
                        "primaryCpuAbi=arm64-v8a",
                        "versionCode=" + manifest.versionCode() + " minSdk=29 targetSdk="
                                + android.build().sdk(),
                        "versionName=" + manifest.versionName(),
                        "flags=" + flags,
                        "timeStamp=" + time(app.updated())
                                + (android.build().release() == 12
                                        ? "\nfirstInstallTime=" + time(app.firstInstalled())
                                        : ""),
                        "lastUpdateTime=" + time(app.updated()),
                        "pkgFlags=" + flags)
                .indent(4));
        section(call, 4, "requested permissions:", manifest.permissions().stream());
        section(
                call,
                4,
                "install permissions:",
                manifest.permissions().stream()
                        .filter(permission -> !Permissions.isRuntime(permission))
                        .map(permission -> permission + ": granted=true"));
    }

    private void describe(Invocation call, InstalledPackage app, int user) throws IOException {
        call.println(Text.format(
                "    User %d: ceDataInode=%d installed=%b hidden=%b suspended=%b distractionFlags=0 stopped=false notLaunched=false enabled=%d instant=false virtual=false",
                user,
                app.uid(user) * 3,
                !app.is(InstalledPackage.Flag.UNINSTALLED, user),
                app.is(InstalledPackage.Flag.HIDDEN, user),
                app.is(InstalledPackage.Flag.SUSPENDED, user),
                app.is(InstalledPackage.Flag.DISABLED, user) ? 3 : 0));
        call.print(
                android.build().release() == 12 ? "" : "      firstInstallTime=" + time(app.firstInstalled()) + "\n");
        section(
                call,
                6,
                "runtime permissions:",
                app.manifest().permissions().stream()
                        .filter(Permissions::isRuntime)
                        .map(permission -> permission + ": granted=" + app.isGranted(permission, user)
                                + ", flags=[ USER_SENSITIVE_WHEN_GRANTED]"));
    }

    private static void section(Invocation call, int depth, String heading, Stream<String> lines) throws IOException {
        String body = lines.collect(Collectors.joining("\n"));
        call.print(body.isEmpty() ? "" : heading.indent(depth) + body.indent(depth + 2));
    }

    private String time(Instant time) {
        return android.clock().format("yyyy-MM-dd HH:mm:ss", time);
    }
}
