package dev.pitwall.device.vehicle;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.adb.ShellResult;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.property.PropertyIds;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Runs the car service's verbs. Most of their failures exit 0, so each is judged by what it printed. */
record CarShell(DeviceLink link, CarBuild build) {
    private static final Pattern NOT_OFFERED = Pattern.compile(
            "requires non-user build|Commands not supported in|Unknown command|SecurityException|Can't find service");
    private static final Pattern PROBED = Pattern.compile("(\\d{1,3})\\s+(\\w+)\\s+Service car_service: found");

    /** Throws {@code UNSUPPORTED} if the device runs no car service. */
    static CarShell probe(DeviceLink link, Scope scope) {
        Command probe = Command.of("getprop", "ro.build.version.sdk")
                .then(Command.of("getprop", "ro.build.type"))
                .then(Command.of("service", "check", "car_service"));
        Matcher found = PROBED.matcher(link.stdout(probe, scope));
        if (!found.find()) {
            throw PitwallException.unsupported(
                    "This device runs no car service: it is not Android Automotive, or it is still booting.");
        }
        return new CarShell(
                link,
                new CarBuild(Integer.parseInt(found.group(1)), found.group(2).equals("user")));
    }

    /** Android 10's car service has no {@code cmd}; it takes the same verbs through {@code dumpsys}. */
    Command verb(String name, Object... arguments) {
        return Command.of(build.apiLevel() < CarBuild.ANDROID_11 ? "dumpsys" : "cmd", "car_service", name)
                .with(arguments);
    }

    /** Reads one area from the hardware. With no area, the car service would make gear, key and power events wait. */
    Command get(int property, int area) {
        // Android 10 and 11 read the id as bare hex.
        String id = build.apiLevel() < CarBuild.ANDROID_12 ? Integer.toHexString(property) : PropertyIds.hex(property);
        return verb("get-property-value", id, area);
    }

    void inject(int property, int area, String raw, Scope scope) {
        Command event = verb("inject-vhal-event", PropertyIds.hex(property))
                .withIf(area != 0, PropertyIds.hex(area))
                .with(raw);
        expect("(Injecting VHAL event: .*)?", event, scope);
    }

    /** Runs a verb, and throws unless all that it printed matches {@code success}. */
    void expect(String success, Command verb, Scope scope) {
        judge(success, verb, link.run(verb, scope));
    }

    static void judge(String success, Command verb, ShellResult result) {
        if (result.exitCode() == 0 && result.output().matches(success)) {
            return;
        }
        // A refusal is followed by pages of help.
        String firstLine = result.output().lines().findFirst().orElse("(no output)");
        String said = StringUtils.stripEnd(result.stderr().isBlank() ? firstLine : result.complaint(), ". ") + ".";
        if (NOT_OFFERED.matcher(said).find()) {
            throw PitwallException.unsupported("This unit does not allow \"" + verb + "\": " + said
                    + " Drive it from outside with a bench command.");
        }
        throw PitwallException.refused("The car service refused \"" + verb + "\": " + said + " Its log may say more.");
    }
}
