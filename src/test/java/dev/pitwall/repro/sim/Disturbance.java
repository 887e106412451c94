package dev.pitwall.repro.sim;

import dev.pitwall.core.Threads;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.os.Fault;
import java.time.Duration;

/** What can befall an attempt on the demo unit's Media app. */
public enum Disturbance {
    NONE,
    /** The crash that the script expects. */
    LATE_CRASH,
    ANOTHER_CRASH,
    SILENT_DEATH,
    SILENT_DEATH_WITH_EXIT_RECORD,
    SILENT_LOG,
    /** The expected crash, in a moment when the log takes nothing. */
    CRASH_IN_A_SILENT_MOMENT,
    DROPPED_LINK,
    /** While the link is down the app crashes, and the log is wiped. */
    DROPPED_LINK_AND_LOST_CRASH,
    REBOOT,
    FREEZE,
    /** The expected crash, in the process that the attempt's setup is stopping. */
    CRASH_OF_THE_PREVIOUS_PROCESS;

    public static final String APP = "com.example.media";

    private static final String EXPECTED =
            "java.lang.IllegalStateException: late\n\tat com.example.media.Sync.finish(Sync.java:41)";
    private static final String ANOTHER =
            "java.lang.NullPointerException\n\tat com.example.media.Queue.next(Queue.java:12)";
    private static final Duration UNPLUGGED = Duration.ofMillis(500);

    /** Whether a verdict of {@code reproduced} would be true. */
    public boolean isTheBug() {
        return this == LATE_CRASH || this == CRASH_IN_A_SILENT_MOMENT || this == DROPPED_LINK_AND_LOST_CRASH;
    }

    /** Whether a clean verdict would be true. */
    public boolean isHarmless() {
        return this == NONE || this == CRASH_OF_THE_PREVIOUS_PROCESS;
    }

    public void strike(DemoUnit unit) {
        switch (this) {
            case NONE -> {}
            case LATE_CRASH, CRASH_OF_THE_PREVIOUS_PROCESS -> crash(unit, EXPECTED);
            case ANOTHER_CRASH -> crash(unit, ANOTHER);
            case SILENT_DEATH -> unit.android().killSilently(APP, false);
            case SILENT_DEATH_WITH_EXIT_RECORD -> unit.android().killSilently(APP, true);
            case SILENT_LOG -> unit.faults().enable(Fault.LOG_SILENT);
            case CRASH_IN_A_SILENT_MOMENT -> {
                unit.faults().enable(Fault.LOG_SILENT);
                crash(unit, EXPECTED);
                unit.faults().disable(Fault.LOG_SILENT);
            }
            case DROPPED_LINK -> whileUnplugged(unit, () -> {});
            case DROPPED_LINK_AND_LOST_CRASH ->
                whileUnplugged(unit, () -> {
                    crash(unit, EXPECTED);
                    unit.shell("logcat -b all -c");
                });
            case REBOOT -> unit.reboot();
            case FREEZE -> unit.android().freeze(APP);
        }
    }

    private static void crash(DemoUnit unit, String stack) {
        unit.android()
                .processes()
                .find(APP)
                .ifPresent(process -> unit.android().crashes().javaCrash(process, stack));
    }

    private static void whileUnplugged(DemoUnit unit, Runnable event) {
        unit.unplug();
        event.run();
        Threads.after(UNPLUGGED, unit::plug);
    }
}
