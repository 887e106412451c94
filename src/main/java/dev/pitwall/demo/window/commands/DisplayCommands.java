package dev.pitwall.demo.window.commands;

import dev.pitwall.demo.os.Text;
import dev.pitwall.demo.shell.Invocation;
import dev.pitwall.demo.window.Display;
import dev.pitwall.demo.window.WindowManager;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code wm}, {@code cmd display}, and the dumps of the display manager and SurfaceFlinger. */
final class DisplayCommands {
    private static final int MIN_SIDE = 200;
    private static final String FLAGS = "FLAG_SECURE, FLAG_SUPPORTS_PROTECTED_BUFFERS, FLAG_TRUSTED";

    private final WindowManager windows;

    DisplayCommands(WindowManager windows) {
        this.windows = windows;
    }

    int wm(Invocation call) throws IOException {
        List<String> words = new ArrayList<>(call.shift().args());
        int option = words.indexOf("-d");
        Optional<Display> display = windows.display(option < 0 ? 0 : Integer.parseInt(call.arg(option + 2)));
        if (option >= 0) {
            words.subList(option, option + 2).clear();
        }
        if (display.isEmpty()) {
            return call.succeed("Physical size: 0x0");
        }
        return switch (call.arg(0)) {
            case "size" -> words.isEmpty() ? printSize(call, display.get()) : resize(call, display.get(), words.get(0));
            case "density" -> call.succeed("Physical density: 160");
            case "user-rotation", "set-user-rotation" -> rotate(call, display.get(), words);
            case "dismiss-keyguard" -> 0;
            default -> call.fail(255, "Unknown command: " + call.arg(0));
        };
    }

    int listDisplays(Invocation call) throws IOException {
        call.println("Displays:");
        for (Display display : windows.displays()) {
            call.println("Display id " + display.id() + ": " + info(display, display.size(), display.rotation()));
        }
        return 0;
    }

    int dumpSurfaceFlinger(Invocation call) throws IOException {
        for (Display display : windows.displays()) {
            call.println(Text.format(
                    "Display %d (HWC display %d): port=%d pnpId=PWL displayName=\"DEMO_display_%d\"",
                    display.physicalId(), display.port(), display.port(), display.port()));
        }
        return 0;
    }

    int dumpDisplays(Invocation call) throws IOException {
        String count = ": size=" + windows.displays().size();
        call.println("DISPLAY MANAGER (dumpsys display)\n  mSafeMode=false\n  mPendingTraversal=false");
        call.println("\nDisplay States" + count);
        for (Display display : windows.displays()) {
            call.println(
                    "  Display Id=" + display.id() + "\n  Display State=" + state() + "\n  Display Brightness=0.8");
        }
        call.println("\nDisplay Devices" + count);
        for (Display display : windows.displays()) {
            call.println(device(display));
        }
        call.println("\nLogicalDisplayMapper:\n  mSingleDisplayDemoMode=false\n  \n  Logical Displays" + count);
        for (Display display : windows.displays()) {
            call.println("  Display " + display.id() + ":\n    mDisplayId=" + display.id());
            call.println("    mLayerStack=" + display.id() + "\n    mHasContent=true");
            call.println("    mPrimaryDisplayDevice=" + display.name());
            call.println("    mBaseDisplayInfo=" + info(display, display.physicalSize(), 0));
            call.println("    mOverrideDisplayInfo=" + info(display, display.size(), display.rotation()));
        }
        return 0;
    }

    private static int printSize(Invocation call, Display display) throws IOException {
        call.println("Physical size: " + display.physicalSize());
        return display.override().isEmpty()
                ? 0
                : call.succeed("Override size: " + display.override().get());
    }

    /** As on Android, a side is kept between 200 pixels and twice the panel's. */
    private static int resize(Invocation call, Display display, String size) throws IOException {
        if (size.equals("reset")) {
            display.setOverride(null);
            return 0;
        }
        if (!size.matches("\\d{1,9}x\\d{1,9}")) {
            return call.fail(255, "Error: bad size " + size);
        }
        String[] sides = size.split("x", 2);
        Display.Size panel = display.physicalSize();
        var wanted = new Display.Size(
                Math.max(MIN_SIDE, Math.min(2 * panel.width(), Integer.parseInt(sides[0]))),
                Math.max(MIN_SIDE, Math.min(2 * panel.height(), Integer.parseInt(sides[1]))));
        display.setOverride(wanted.equals(panel) ? null : wanted);
        return 0;
    }

    private static int rotate(Invocation call, Display display, List<String> words) throws IOException {
        String request = String.join(" ", words);
        if (request.isEmpty()) {
            return call.succeed(display.rotation() == 0 ? "free" : "lock " + display.rotation());
        }
        if (!request.matches("free|lock( [0-3])?")) {
            return call.fail(255, "Error: argument needs to be either -d, free or lock.");
        }
        display.setRotation(words.size() == 2 ? Integer.parseInt(words.get(1)) : 0);
        return 0;
    }

    private String device(Display display) {
        Display.Size size = display.physicalSize();
        return "  DisplayDeviceInfo{\"" + display.name() + "\": uniqueId=\"local:" + display.physicalId() + "\", "
                + spaced(size) + ", modeId 1, defaultModeId 1, supportedModes " + modes(size)
                + ", colorMode 0, density 160, 160.0 x 160.0 dpi, touch INTERNAL, rotation 0, type " + type(display)
                + ", address {port=" + display.port() + "}, state " + state() + ", " + FLAGS + "}"
                + "\n    mAdapter=LocalDisplayAdapter\n    mUniqueId=local:" + display.physicalId()
                + "\n    mPhysicalDisplayId=" + display.physicalId() + "\n    mState=" + state();
    }

    private String info(Display display, Display.Size size, int rotation) {
        return "DisplayInfo{\"" + display.name() + "\", displayId " + display.id() + ", displayGroupId 0, " + FLAGS
                + ", real " + spaced(size) + ", largest app " + spaced(size) + ", smallest app " + spaced(size)
                + ", appVsyncOff 1000000, presDeadline 16666666, mode 1, defaultMode 1, modes "
                + modes(display.physicalSize()) + ", rotation " + rotation + ", state " + state() + ", type "
                + type(display) + ", uniqueId \"local:" + display.physicalId() + "\", app " + spaced(size)
                + ", density 160 (160.0 x 160.0) dpi, layerStack " + display.id() + ", colorMode 0, address {port="
                + display.port() + "}, removeMode 0, installOrientation ROTATION_0}";
    }

    private String state() {
        return windows.isScreenOn() ? "ON" : "OFF";
    }

    private static String type(Display display) {
        return display.id() == 0 ? "INTERNAL" : "EXTERNAL";
    }

    private static String modes(Display.Size size) {
        return "[{id=1, width=" + size.width() + ", height=" + size.height()
                + ", fps=60.000004, alternativeRefreshRates=[]}]";
    }

    private static String spaced(Display.Size size) {
        return size.width() + " x " + size.height();
    }
}
