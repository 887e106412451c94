package dev.pitwall.demo.window.input;

import dev.pitwall.demo.car.CarInput;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.os.system.Audio;
import dev.pitwall.demo.view.Editable;
import dev.pitwall.demo.window.ActivityManager;
import dev.pitwall.demo.window.Display;
import dev.pitwall.demo.window.RunningApp;
import dev.pitwall.demo.window.Window;
import dev.pitwall.demo.window.WindowManager;
import dev.pitwall.demo.window.app.Intent;
import dev.pitwall.demo.window.app.Key;
import dev.pitwall.demo.window.app.SystemUi;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Sends keys and text to the system, the focused field or the app in front. */
public final class Keypad {
    private final Android android;
    private final WindowManager windows;
    private final InputDispatcher dispatcher;
    private final Rotary rotary;
    private final Map<Integer, String> clipboards = new ConcurrentHashMap<>();

    public Keypad(Android android, WindowManager windows) {
        this.android = android;
        this.windows = windows;
        this.dispatcher = new InputDispatcher(android, windows);
        this.rotary = new Rotary(windows);
    }

    /** Each user has one. */
    public String clipboard(int user) {
        return clipboards.getOrDefault(user, "");
    }

    public void setClipboard(int user, String text) {
        clipboards.put(user, text);
    }

    public void onCarInput(CarInput input) {
        if (input instanceof CarInput.Key key) {
            press(key.cluster() ? windows.cluster() : windows.main(), key.code(), false, key.heldMillis() >= 400);
        } else if (input instanceof CarInput.Rotation rotation) {
            rotary.turn(rotation.cluster() ? windows.cluster() : windows.main(), rotation.clicks());
        }
    }

    /** As key events do, this reaches the focused field even while driving hides the keyboard. */
    public Delivery type(Display display, String text) {
        return send(display, KeyCodes.UNKNOWN, window -> {
            if (display.equals(windows.main())) {
                windows.change(activities -> text.codePoints()
                        .forEach(character -> activities.focusedField().ifPresent(field -> type(field, character))));
            }
        });
    }

    public Delivery press(Display display, int code, boolean shift, boolean held) {
        Key key = Key.withCode(code).orElse(null);
        if (key == null) {
            return KeyCodes.character(code, shift)
                    .map(character -> type(display, character))
                    .orElseGet(() -> send(display, code, window -> {}));
        }
        if (pressSystemKey(key) || !windows.isScreenOn()) {
            return Delivery.FINISHED;
        }
        return windows.changeAndGet(activities -> {
            activities.dismissToast();
            if (display.equals(windows.main()) && pressPolicyKey(key, activities)) {
                return Delivery.FINISHED;
            }
            return send(display, code, window -> {
                window.owner()
                        .process()
                        .debug(
                                "ViewRootImpl[" + window.shortTitle() + "]",
                                "KeyEvent { keyCode=KEYCODE_" + key + ", displayId=" + display.id()
                                        + (held ? ", flags=FLAG_LONG_PRESS }" : " }"));
                if (!pressKnobKey(display, key, held, activities) && display.equals(windows.main())) {
                    pressWindowKey(key, activities);
                }
            });
        });
    }

    /** To the window that has the focus. With the screen off, a key is dropped. */
    private Delivery send(Display display, int code, Consumer<Window> handler) {
        return windows.read(activities -> windows.scene(display)
                .focusedWindow()
                .filter(window -> windows.isScreenOn())
                .map(window -> dispatcher.key(window, code, () -> handler.accept(window)))
                .orElse(Delivery.FINISHED));
    }

    private static void type(Editable field, int character) {
        if (character == '\n') {
            field.enter();
        } else if (character != '\t') {
            field.type(Character.toString(character));
        }
    }

    /** These work whatever is in front, and with the screen off. */
    private boolean pressSystemKey(Key key) {
        switch (key) {
            case POWER -> android.power().setScreenOn(!windows.isScreenOn());
            case SLEEP -> android.power().setScreenOn(false);
            case ENDCALL -> android.telecom().endCall();
            case WAKEUP -> android.power().setScreenOn(true);
            case VOLUME_UP -> android.audio().adjust(Audio.MUSIC, 1);
            case VOLUME_DOWN -> android.audio().adjust(Audio.MUSIC, -1);
            case VOLUME_MUTE -> android.audio().toggleMute(Audio.MUSIC);
            case MEDIA_PLAY_PAUSE, MEDIA_PLAY, MEDIA_PAUSE, MEDIA_STOP, MEDIA_NEXT, MEDIA_PREVIOUS, HEADSETHOOK ->
                windows.change(activities -> activities.sendMediaKey(key));
            default -> {
                return false;
            }
        }
        if (key.name().startsWith("VOLUME")) {
            windows.change(
                    activities -> activities.toast("Volume " + android.audio().volume(Audio.MUSIC)));
        }
        return true;
    }

    private boolean pressKnobKey(Display display, Key key, boolean held, ActivityManager activities) {
        switch (key) {
            case TAB -> rotary.turn(display, 1);
            case DPAD_UP, SYSTEM_NAVIGATION_UP -> rotary.nudge(display, 0, -1);
            case DPAD_DOWN, SYSTEM_NAVIGATION_DOWN -> rotary.nudge(display, 0, 1);
            case DPAD_LEFT, SYSTEM_NAVIGATION_LEFT -> rotary.nudge(display, -1, 0);
            case DPAD_RIGHT, SYSTEM_NAVIGATION_RIGHT -> rotary.nudge(display, 1, 0);
            case DPAD_CENTER -> rotary.push(display, held);
            case ENTER ->
                activities
                        .focusedField()
                        .filter(field -> display.equals(windows.main()))
                        .ifPresentOrElse(Editable::enter, () -> rotary.push(display, held));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The window manager takes these before any window sees them, so they work over a frozen app. */
    private static boolean pressPolicyKey(Key key, ActivityManager activities) {
        switch (key) {
            case HOME -> activities.start(Intent.home());
            case ALL_APPS, APP_SWITCH -> activities.start(Intent.action(Intent.ALL_APPS));
            case NOTIFICATION -> activities.togglePanel(SystemUi.Panel.NOTIFICATIONS);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void pressWindowKey(Key key, ActivityManager activities) {
        switch (key) {
            case BACK, ESCAPE -> goBack(activities);
            case DEL -> activities.focusedField().ifPresent(Editable::deleteLast);
            case CLEAR -> activities.focusedField().ifPresent(Editable::clear);
            case PASTE ->
                activities
                        .focusedField()
                        .ifPresent(field -> field.type(clipboard(android.users().current())));
            default -> activities.front().ifPresent(front -> front.app().onKey(key));
        }
    }

    /** Closes the panel, else the keyboard, else the dialog or activity; but never the home screen. */
    private static void goBack(ActivityManager activities) {
        if (activities.panel() != SystemUi.Panel.NONE) {
            activities.showPanel(SystemUi.Panel.NONE);
            return;
        }
        String home = activities
                .resolve(Intent.home())
                .map(launcher -> launcher.app().component(launcher.activity()))
                .orElse("");
        activities.front().map(RunningApp::task).ifPresent(task -> {
            if (task.focused().isPresent()) {
                task.clearFocus();
            } else if (!task.component().equals(home)) {
                task.back();
            }
        });
    }
}
