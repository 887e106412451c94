package dev.pitwall.device.policy;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.adb.ShellResult;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.apps.PackageName;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Google's TestDPC, whose command line reaches what only a device owner may do. */
public final class TestDpc {
    public static final PackageName PACKAGE = new PackageName("com.afwsamples.testdpc");
    private static final String ADMIN = PACKAGE + "/.DeviceAdminReceiver";
    private static final int SYSTEM_USER = 0;

    private final DeviceLink link;

    TestDpc(DeviceLink link) {
        this.link = link;
    }

    public List<Owner> owners(Scope scope) {
        ShellResult result = link.run(Command.of("dpm", "list-owners"), scope);
        if (result.exitCode() != 0) {
            throw PitwallException.unsupported(
                    "The device cannot list its owners: " + result.complaint() + " That needs Android 12 or later.");
        }
        return Owner.parse(result.stdout());
    }

    public boolean isInstalled(Scope scope) {
        // Any user's copy shows, and a shell that is denied the system user may still ask this.
        return link.text(Command.of("dumpsys", "package", PACKAGE), scope).contains("Package [" + PACKAGE + "]");
    }

    public void becomeOwner(Scope scope) {
        ShellResult result = link.run(Command.of("dpm", "set-device-owner", ADMIN), scope);
        if (!result.stdout().contains("Success")) {
            throw PitwallException.refused("Android would not make TestDPC the device owner: " + result.complaint()
                    + " Install it for user 0, and remove every account and extra driver first.");
        }
    }

    /** Runs a command for the whole device. */
    public String asDeviceOwner(String success, Scope scope, Object... command) {
        return run(owner(Owner::deviceOwner, "the device owner", scope), success, scope, command);
    }

    /** Runs a command for one user. With a headless system user, the driver is managed by a profile owner. */
    public String forUser(int user, String success, Scope scope, Object... command) {
        String role = user == SYSTEM_USER ? "the device owner" : "the owner of user " + user;
        return run(owner(owner -> owner.user() == user, role, scope), success, scope, command);
    }

    private Owner owner(Predicate<Owner> wanted, String role, Scope scope) {
        List<Owner> owners = owners(scope).stream().filter(wanted).toList();
        return owners.stream()
                .filter(owner -> owner.admin().startsWith(PACKAGE + "/"))
                .findFirst()
                .orElseThrow(
                        () -> PitwallException.unsupported("The shell cannot do this, so it needs Google's TestDPC as "
                                + role + ". " + missing(owners, scope)));
    }

    private String missing(List<Owner> others, Scope scope) {
        if (!others.isEmpty()) {
            return "The owner is " + others.get(0).admin() + " instead; use that app, or reset the device.";
        }
        return isInstalled(scope)
                ? "It is installed but is not the owner: run device_policy's set_owner."
                : "It is not installed: install " + PACKAGE + " for user 0, then run device_policy's set_owner.";
    }

    /** There is no exit code, so an answer counts only if a line of it is the {@code success} pattern. */
    private String run(Owner owner, String success, Scope scope, Object... command) {
        Command dump = Command.of("dumpsys", "activity", "--user", owner.user(), "service", PACKAGE)
                .with(command);
        List<String> answer = link.text(dump, scope)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("SERVICE ") && !line.equals("Client:"))
                .toList();
        return answer.stream()
                .filter(Pattern.compile(success).asMatchPredicate())
                .findFirst()
                .orElseThrow(() -> PitwallException.refused("TestDPC did not carry out " + command[0] + ": "
                        + answer.stream().limit(3).collect(Collectors.joining(" "))
                        + " A car refuses many policy changes while it is driving; park it, and check that TestDPC is"
                        + " version 9 or later."));
    }
}
