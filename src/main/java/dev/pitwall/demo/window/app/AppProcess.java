package dev.pitwall.demo.window.app;

import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.demo.os.process.DeviceProcess;
import dev.pitwall.demo.os.process.NativeFault;
import dev.pitwall.demo.os.system.Android;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** An app's own process: its log, its frames, its memory and the ways in which it can die. */
public final class AppProcess {
    private static final long KILLED_ABOVE_KB = 1_500_000;
    private static final List<String> CLICK_FRAMES = List.of(
            "android.view.View.performClick(View.java:7659)",
            "android.view.View$PerformClick.run(View.java:30156)",
            "android.os.Handler.handleCallback(Handler.java:958)",
            "android.os.Handler.dispatchMessage(Handler.java:99)",
            "android.os.Looper.loopOnce(Looper.java:205)",
            "android.os.Looper.loop(Looper.java:294)",
            "android.app.ActivityThread.main(ActivityThread.java:8177)",
            "java.lang.reflect.Method.invoke(Native Method)",
            "com.android.internal.os.RuntimeInit$MethodAndArgsCaller.run(RuntimeInit.java:552)",
            "com.android.internal.os.ZygoteInit.main(ZygoteInit.java:971)");

    private final Android android;
    private final DeviceProcess process;
    private final Random noise;

    public AppProcess(Android android, DeviceProcess process) {
        this.android = android;
        this.process = process;
        this.noise = new Random(android.seed() + process.pid());
    }

    public int pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public void debug(String tag, String message) {
        process.log(Priority.DEBUG, tag, message);
    }

    public void info(String tag, String message) {
        process.log(Priority.INFO, tag, message);
    }

    /** Counts frames that were drawn in good time, but for the odd one. */
    public void drawFrames(int count) {
        for (int frame = 0; frame < count; frame++) {
            process.usage().frame(noise.nextInt(50) == 0 ? 19 : 6 + 2 * Math.abs(noise.nextGaussian()));
        }
    }

    public void dropFrames(int count) {
        for (int frame = 0; frame < count; frame += 3) {
            process.usage().frame(38 + 16 * Math.abs(noise.nextGaussian()));
        }
        if (count >= 30) {
            info(
                    "Choreographer",
                    "Skipped " + count + " frames!  The application may be doing too much work on its main thread.");
        }
    }

    /** Keeps a bitmap: a little on the Java heap, and its pixels on the native one. */
    public void leak(long kilobytes) {
        process.usage().allocate(kilobytes / 4, kilobytes - kilobytes / 4);
        if (process.usage().memory().total() > KILLED_ABOVE_KB) {
            android.crashes().lowMemoryKill(process);
        }
    }

    /** An exception escapes from a click; the frames are the app's own, the innermost first. */
    public void crash(String exception, String... frames) {
        debug("AndroidRuntime", "Shutting down VM");
        android.crashes().javaCrash(process, exception + "\n\tat " + String.join("\n\tat ", underClick(frames)));
    }

    public void crashNatively(String library, String... symbols) {
        String folder = android.packages().find(process.name()).orElseThrow().codePath() + "/lib/arm64/";
        List<String> frames = Stream.concat(
                        Stream.of(symbols).map(symbol -> folder + library + " (" + symbol + ")"),
                        Stream.of("/apex/com.android.art/lib64/libart.so (art_quick_generic_jni_trampoline+144)"))
                .toList();
        android.crashes().nativeCrash(process, NativeFault.nullPointer(NativeFault.MAIN_THREAD, frames));
    }

    /** A click blocks the main thread for good; the frames are the app's own, the innermost first. */
    public void freeze(String... frames) {
        process.freeze(underClick(frames));
    }

    public boolean isFrozen() {
        return process.isFrozen();
    }

    /** An event has timed out, which comes to nothing if the process has ended meanwhile. */
    public void reportAnr(String component, String reason) {
        if (isAlive()) {
            android.crashes().anr(process, component, reason, process.blockedAt());
        }
    }

    /** Says whether it ended in time. */
    public boolean awaitEnd(long millis) throws InterruptedException {
        return process.awaitEnd(millis);
    }

    private static List<String> underClick(String... frames) {
        return Stream.concat(Stream.of(frames), CLICK_FRAMES.stream()).toList();
    }
}
