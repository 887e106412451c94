package dev.pitwall.demo.window.input;

import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.window.Window;
import dev.pitwall.demo.window.WindowManager;
import dev.pitwall.demo.window.app.AppProcess;

/** Hands events to windows. A frozen app raises no ANR by itself: only an event that it leaves unanswered does. */
final class InputDispatcher {
    private static final long DISPATCH_TIMEOUT_MILLIS = 5_000;
    private static final long INJECTION_TIMEOUT_MILLIS = 30_000;

    private final Android android;
    private final WindowManager windows;

    InputDispatcher(Android android, WindowManager windows) {
        this.android = android;
        this.windows = windows;
    }

    Delivery key(Window window, int code, Runnable handler) {
        return dispatch(window, "KeyEvent", "action=DOWN, flags=0x00000000, keyCode=" + code, handler);
    }

    Delivery motion(Window window, String action, Runnable handler) {
        return dispatch(window, "MotionEvent", "action=" + action + ", actionButton=0x00000000", handler);
    }

    private Delivery dispatch(Window window, String type, String details, Runnable handler) {
        AppProcess process = window.owner().process();
        if (!process.isFrozen()) {
            handler.run();
            return Delivery.FINISHED;
        }
        // Only a debuggable build says which event it was.
        String event = android.build().user()
                ? type
                : type + "(deviceId=-1, eventTime=" + android.clock().uptimeNanos() + ", " + details + ")";
        String reason = "Input dispatching timed out (" + window.id() + " " + window.title()
                + " (server) is not responding. Waited 5001ms for " + event + ")";
        String component = window.owner().task().isEmpty()
                ? window.title()
                : window.owner().task().component();
        android.scheduler()
                .after(
                        android.waits().scaled(DISPATCH_TIMEOUT_MILLIS),
                        () -> windows.change(activities -> process.reportAnr(component, reason)));
        return () -> process.awaitEnd(android.waits().scaled(INJECTION_TIMEOUT_MILLIS));
    }
}
