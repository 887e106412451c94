package dev.pitwall.device.vehicle;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.core.Scope;

/** Whether a device is running Android Automotive, which it can tell with no help from its car service. */
public enum Platform {
    BOOTING,
    AUTOMOTIVE,
    OTHER;

    private static final Command PROBE = Command.of("getprop", "sys.boot_completed")
            .then(Command.of("getprop", "ro.build.characteristics"))
            .then(Command.of("pm", "list", "features").pipedTo(Command.of("grep", "type.automotive")))
            .then(Command.of("service", "check", "car_service"));

    public static Platform of(DeviceLink link, Scope scope) {
        String answer = link.stdout(PROBE, scope);
        if (!answer.startsWith("1")) {
            return BOOTING;
        }
        return answer.contains("automotive") || answer.contains("car_service: found") ? AUTOMOTIVE : OTHER;
    }
}
