package dev.pitwall.demo.os.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.Scheduler;
import dev.pitwall.demo.os.Users;
import dev.pitwall.demo.os.log.LogBuffer;
import dev.pitwall.demo.os.log.LogSource;
import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.demo.os.process.DeviceProcess;
import dev.pitwall.demo.os.process.ExitReason;
import dev.pitwall.demo.os.process.Processes;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Carries out the faults that are events rather than states. */
public final class Mischief {
    private final Android android;
    private final Map<Fault, Scheduler.Timer> timers = new ConcurrentHashMap<>();

    private Mischief(Android android) {
        this.android = android;
    }

    public static void start(Android android) {
        Mischief mischief = new Mischief(android);
        android.faults().onChange(mischief::follow);
        for (Fault fault : Fault.values()) {
            if (android.faults().has(fault) && fault != Fault.CLOCK_1970) {
                mischief.follow(fault);
            }
        }
    }

    private void follow(Fault fault) {
        boolean on = android.faults().has(fault);
        Scheduler.Timer running = timers.remove(fault);
        if (running != null) {
            running.cancel();
        }
        if (fault == Fault.CLOCK_1970) {
            android.clock().set(on ? Instant.ofEpochSecond(0, android.clock().uptimeNanos()) : Instant.now());
            android.processes()
                    .systemLog(
                            Priority.DEBUG,
                            "AlarmManagerService",
                            "Setting time of day to sec="
                                    + android.clock().now().getEpochSecond());
        } else if (on) {
            switch (fault) {
                case LOGCAT_EOF -> repeat(fault, 2000, android.log()::dropReaders);
                case LOG_GARBAGE -> repeat(fault, 1000, this::logGarbage);
                case CRASH_BUFFER_MARKERS -> repeat(fault, 5000, this::logBootMarkers);
                case APP_RESTARTS -> repeat(fault, 3000, this::restartApps);
                default -> {}
            }
        }
    }

    private void repeat(Fault fault, long millis, Runnable act) {
        act.run();
        timers.put(fault, android.scheduler().every(millis, act));
    }

    private void logGarbage() {
        LogSource source = android.processes().activityManager();
        android.log()
                .write(
                        LogBuffer.MAIN,
                        source,
                        Priority.WARN,
                        "TunerHal",
                        "station name: Caf\u00e9 \u00ff\u00fe FM".getBytes(ISO_8859_1));
        android.log()
                .write(LogBuffer.MAIN, source, Priority.INFO, "TunerHal", "\033[31msignal lost\033[0m\033]0;title\007");
        android.log()
                .write(LogBuffer.MAIN, source, Priority.INFO, "TunerHal", "raw dump\r<<tuner 0x3f: no format at all>>");
    }

    private void logBootMarkers() {
        for (String marker : List.of("mtk-brm-commit-id", "mtk-brm-change-id", "mtk-brm-merge-id")) {
            android.log().write(LogBuffer.CRASH, new LogSource(1, 1, 0), Priority.FATAL, marker, "none");
        }
    }

    private void restartApps() {
        Processes processes = android.processes();
        for (DeviceProcess process : processes.all()) {
            if (process.isManaged()
                    && process.user() != Users.SYSTEM
                    && !processes.isPersistent(process)
                    && !process.name().startsWith("com.android.")) {
                processes.kill(process, ExitReason.OTHER, "restart");
                processes.start(process.name(), process.user(), "restart", process.name());
            }
        }
    }
}
