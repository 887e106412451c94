package dev.pitwall.demo.os.process;

import dev.pitwall.demo.os.Text;
import dev.pitwall.demo.os.log.EventTag;
import dev.pitwall.demo.os.log.LogBuffer;
import dev.pitwall.demo.os.log.LogDaemon;
import dev.pitwall.demo.os.log.LogSource;
import dev.pitwall.demo.os.log.Priority;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which a process can fail, each with the log lines that Android writes, in their order. */
public final class Crashes {
    private static final int SHELL_UID = 2000;
    private static final Pattern SOURCE_LINE = Pattern.compile("\\((\\w+\\.\\w+):(\\d+)\\)");

    private final LogDaemon log;
    private final Processes processes;
    private final CrashReports reports;

    public Crashes(LogDaemon log, Processes processes, CrashReports reports) {
        this.log = log;
        this.processes = processes;
        this.reports = reports;
    }

    /** An uncaught exception on the main thread. The stack is as Java prints it, with tabs and any causes. */
    public void javaCrash(DeviceProcess process, String stack) {
        String trace = stack.stripTrailing();
        String heading = process.name().equals("system_server")
                ? "*** FATAL EXCEPTION IN SYSTEM PROCESS: main"
                : "FATAL EXCEPTION: main\nProcess: " + process.name() + ", PID: " + process.pid();
        String message = heading + "\n" + trace;
        log.write(LogBuffer.CRASH, process.source(), Priority.ERROR, "AndroidRuntime", message);
        String rootCause =
                trace.substring(trace.lastIndexOf("\nCaused by: ") + 1).replaceFirst("^Caused by: ", "");
        String[] thrown = rootCause.lines().findFirst().orElse("").split(": ", 2);
        Matcher place = SOURCE_LINE.matcher(rootCause);
        boolean placed = place.find();
        crashEvent(
                process,
                thrown[0],
                thrown.length > 1 ? thrown[1] : "NULL",
                placed ? place.group(1) : "unknown",
                placed ? Integer.parseInt(place.group(2)) : 0);
        reports.fileJavaCrash(process, trace);
        process.log(Priority.INFO, "Process", "Sending signal. PID: " + process.pid() + " SIG: 9");
        processes.died(process, ExitReason.CRASH, 0, "crash");
    }

    /**
     * An uncaught exception in a Java program of the shell, such as {@code uiautomator}. It has no process name, and the
     * activity manager, which does not know it, files the crash as the system server's.
     */
    public void toolCrash(String stack) {
        int pid = processes.nextPid();
        String message = "FATAL EXCEPTION: main\nPID: " + pid + "\n" + stack;
        log.write(LogBuffer.CRASH, new LogSource(pid, pid, SHELL_UID), Priority.ERROR, "AndroidRuntime", message);
        reports.fileToolCrash(stack);
    }

    /** A fatal signal. The tombstone's lines come from the crash dumper's pid, not the victim's. */
    public void nativeCrash(DeviceProcess process, NativeFault fault) {
        log.write(LogBuffer.CRASH, fault.threadOf(process), Priority.FATAL, "libc", fault.summary(process));
        List<String> tombstone = reports.tombstone(process, fault);
        int dumperPid = processes.nextPid();
        var dumper = new LogSource(dumperPid, dumperPid, process.uid());
        tombstone.forEach(line -> log.write(LogBuffer.CRASH, dumper, Priority.FATAL, "DEBUG", line));
        String path = reports.fileTombstone(process, tombstone);
        processes
                .find("tombstoned")
                .ifPresent(daemon -> daemon.log(Priority.ERROR, "tombstoned", "Tombstone written to: " + path));
        if (process.isManaged()) {
            crashEvent(process, "Native crash", fault.signalName(), "unknown", 0);
        }
        processes.died(process, ExitReason.NATIVE_CRASH, fault.signal(), "crash");
    }

    /**
     * The app did not respond. A car shows no dialog for that, so the process is killed. The frames are those of its
     * main thread, such as {@code com.example.Main.load(Main.java:12)}.
     */
    public void anr(DeviceProcess process, String component, String reason, List<String> frames) {
        log.event(
                processes.activityManager(),
                EventTag.AM_ANR,
                process.user(),
                process.pid(),
                process.name(),
                CrashReports.APP_FLAGS,
                reason);
        String path = reports.fileAnr(process, component, reason, frames);
        processes.systemLog(Priority.INFO, "ActivityManager", "Dumping to " + path);
        String summary = Text.format("""
                ANR in %1$s (%2$s)
                PID: %3$d
                Reason: %4$s
                Parent: %2$s
                Frozen: false
                Load: 2.41 / 1.87 / 1.12
                CPU usage from 0ms to 5012ms later:
                  97%% %3$d/%1$s: 94%% user + 3%% kernel / faults: 412 minor
                31%% TOTAL: 27%% user + 4%% kernel""", process.name(), component, process.pid(), reason);
        processes.systemLog(Priority.ERROR, "ActivityManager", summary);
        processes.kill(process, ExitReason.ANR, "user request after error: " + reason);
    }

    /** The low-memory killer takes a process, which leaves no stack. */
    public void lowMemoryKill(DeviceProcess process) {
        String message = Text.format(
                "Kill '%s' (%d), uid %d, oom_score_adj 0 to free %dkB rss, 0kB swap; reason: min watermark is breached and swap is low (0kB < 209712kB)",
                process.name(),
                process.pid(),
                process.uid(),
                process.usage().memory().resident());
        processes.find("lmkd").ifPresent(lmkd -> lmkd.log(Priority.INFO, "lowmemorykiller", message));
        processes.died(process, ExitReason.LOW_MEMORY, 0, "null");
    }

    /** Android writes the pid first, whatever its event-log-tags file says. */
    private void crashEvent(DeviceProcess process, String exception, String message, String file, int line) {
        log.event(
                processes.activityManager(),
                EventTag.AM_CRASH,
                process.pid(),
                process.user(),
                process.name(),
                CrashReports.APP_FLAGS,
                exception,
                message,
                file,
                line);
    }
}
