package dev.pitwall.device.input;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.adb.ShellStream;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.screen.WindowFocus;
import dev.pitwall.device.system.DeviceSystem;

/**
 * Asks whether the app in front still takes input. Android raises an input ANR only when an event goes unanswered, so a
 * click that blocks the main thread shows nothing until another is sent.
 */
public final class InputProbe {
    /**
     * KEYCODE_UNKNOWN types no character and moves no focus, so it does not end touch mode, and no policy acts on it.
     * {@code input} returns only when the window has finished with it.
     */
    private static final int KEY = 0;

    private final DeviceLink link;
    private final DeviceSystem system;

    public InputProbe(DeviceLink link, DeviceSystem system) {
        this.link = link;
        this.system = system;
    }

    /** Throws if the device does not say, since then there is no telling who would answer. */
    public WindowFocus focus(Scope scope) {
        String dump = link.text(Command.of("dumpsys", "window"), scope);
        if (!dump.contains("mCurrentFocus=")) {
            throw PitwallException.refused("dumpsys window did not name the focused window.");
        }
        return WindowFocus.parse(dump);
    }

    /** Blocks until the key has been answered, or the scope ends. */
    public void send(int display, Scope scope) {
        // Android 9 and older have no -d.
        Command key = Command.of("input")
                .withIf(system.apiLevel(scope) >= 29, "-d", display)
                .with("keyevent", KEY);
        try (ShellStream input = link.shell(key, scope)) {
            input.collect().orThrow();
        }
    }
}
