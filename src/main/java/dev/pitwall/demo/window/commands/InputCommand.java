package dev.pitwall.demo.window.commands;

import dev.pitwall.demo.os.Build;
import dev.pitwall.demo.os.Waits;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Arguments;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Invocation;
import dev.pitwall.demo.window.Display;
import dev.pitwall.demo.window.WindowManager;
import dev.pitwall.demo.window.input.KeyCodes;
import dev.pitwall.demo.window.input.Keypad;
import dev.pitwall.demo.window.input.Touchscreen;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** {@code input}. Like the real one, it waits until each event is handled, and says nothing when one lands nowhere or times out. */
final class InputCommand implements Command {
    private static final Set<String> SOURCES = Set.of("touchscreen", "keyboard", "mouse", "dpad", "touchpad", "stylus");
    private static final int NO_DISPLAY = -1;
    private static final long COST_MILLIS = 226;
    private static final int MOVE_EVERY_MILLIS = 16;

    private final Waits waits;
    private final Build build;
    private final WindowManager windows;
    private final Touchscreen touchscreen;
    private final Keypad keypad;

    InputCommand(Android android, WindowManager windows, Touchscreen touchscreen, Keypad keypad) {
        this.waits = android.waits();
        this.build = android.build();
        this.windows = windows;
        this.touchscreen = touchscreen;
        this.keypad = keypad;
    }

    @Override
    public int run(Invocation call) throws IOException, InterruptedException {
        waits.spend(COST_MILLIS);
        var arguments = new Arguments(call);
        if (SOURCES.contains(arguments.peek())) {
            arguments.next();
        }
        int named = arguments.take("-d") ? displayId(arguments.next()) : NO_DISPLAY;
        String verb = arguments.hasNext() ? arguments.next() : "";
        // With no display named, keys follow the focus while touches go to the main display.
        Optional<Display> display = named == NO_DISPLAY && (verb.equals("keyevent") || verb.equals("text"))
                ? Optional.of(windows.focusedDisplay())
                : windows.display(Math.max(0, named));
        if (display.isEmpty()) {
            return 0;
        }
        try {
            if (verb.equals("scroll") && call.arg(0).equals("mouse") && build.release() >= 15) {
                scroll(display.get(), arguments);
                return 0;
            }
            switch (verb) {
                case "tap" ->
                    touchscreen
                            .tap(display.get(), arguments.nextFloat(), arguments.nextFloat())
                            .awaitFinish();
                case "swipe", "draganddrop" -> swipe(display.get(), arguments);
                case "motionevent" -> motion(display.get(), arguments);
                case "keyevent" -> keys(display.get(), arguments);
                case "text" -> {
                    return type(call, display.get(), arguments.next());
                }
                default -> {
                    return call.fail(255, "Unknown command: " + verb);
                }
            }
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("Error: Invalid arguments for command: " + verb, e);
        }
        return 0;
    }

    /** A physical id does not fit an int, which is how the real command refuses one too. */
    private static int displayId(String word) {
        if (!word.matches("-?\\d{1,9}")) {
            throw new IllegalArgumentException("Error: Invalid arguments for display ID.");
        }
        return Integer.parseInt(word);
    }

    private void swipe(Display display, Arguments arguments) throws InterruptedException {
        float fromX = arguments.nextFloat();
        float fromY = arguments.nextFloat();
        float toX = arguments.nextFloat();
        float toY = arguments.nextFloat();
        double nanos = 1e6 * (arguments.hasNext() ? arguments.nextInt() : 300);
        touchscreen.touch(display, Touchscreen.Action.DOWN, fromX, fromY).awaitFinish();
        long start = System.nanoTime();
        boolean moves = fromX != toX || fromY != toY;
        try {
            for (double done = 0; done < 1; done = (System.nanoTime() - start) / Math.max(1, nanos)) {
                if (moves) {
                    touchscreen.touch(
                            display,
                            Touchscreen.Action.MOVE,
                            fromX + (toX - fromX) * done,
                            fromY + (toY - fromY) * done);
                }
                Thread.sleep(MOVE_EVERY_MILLIS);
            }
        } finally {
            touchscreen.touch(display, Touchscreen.Action.UP, toX, toY);
        }
    }

    /** Nothing here scrolls sideways. */
    private void scroll(Display display, Arguments arguments) {
        float x = arguments.nextFloat();
        float y = arguments.nextFloat();
        while (arguments.take("--axis")) {
            String axis = arguments.next();
            if (axis.startsWith("VSCROLL,")) {
                touchscreen.scroll(display, x, y, Float.parseFloat(axis.substring("VSCROLL,".length())));
            }
        }
    }

    private void motion(Display display, Arguments arguments) throws InterruptedException {
        var action = Touchscreen.Action.valueOf(arguments.next().toUpperCase(Locale.ROOT));
        if (action == Touchscreen.Action.CANCEL && !arguments.hasNext()) {
            touchscreen.touch(display, action, 0, 0).awaitFinish();
        } else {
            touchscreen
                    .touch(display, action, arguments.nextFloat(), arguments.nextFloat())
                    .awaitFinish();
        }
    }

    private void keys(Display display, Arguments arguments) throws InterruptedException {
        boolean held = arguments.take("--longpress");
        do {
            keypad.press(display, KeyCodes.parse(arguments.next()), false, held).awaitFinish();
        } while (arguments.hasNext());
    }

    /** Only the first argument is typed, {@code %s} is a space, and one strange character stops all of it. */
    private int type(Invocation call, Display display, String text) throws IOException, InterruptedException {
        if (!text.codePoints().allMatch(KeyCodes::isTypable)) {
            return call.fail(255, """

                    Exception occurred while executing 'text':
                    java.lang.NullPointerException: Attempt to get length of null array
                    \tat com.android.server.input.InputShellCommand.sendText(InputShellCommand.java:338)
                    \tat com.android.server.input.InputShellCommand.runText(InputShellCommand.java:310)
                    \tat com.android.server.input.InputShellCommand.onCommand(InputShellCommand.java:226)""");
        }
        keypad.type(display, text.replace("%s", " ")).awaitFinish();
        return 0;
    }
}
