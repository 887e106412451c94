package dev.pitwall.demo.os.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.demo.os.Build;
import dev.pitwall.demo.os.DeviceClock;
import dev.pitwall.demo.os.Text;
import dev.pitwall.demo.os.files.FileSystem;
import dev.pitwall.demo.os.packages.InstalledPackage;
import dev.pitwall.demo.os.packages.Packages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** What a crash leaves beside the log: a tombstone, an ANR trace and entries in the drop box. */
public final class CrashReports {
    static final int APP_FLAGS = 0x38c8be44;

    private static final String TRACES = "/data/anr";
    private static final int TRACES_KEPT = 64;
    private static final int TOMBSTONES_KEPT = 32;
    private static final String NANOSECONDS = "yyyy-MM-dd HH:mm:ss.SSSSSSSSSZ";

    private final Build build;
    private final DeviceClock clock;
    private final Packages packages;
    private final DropBox dropBox;
    private final FileSystem files;
    private final AtomicInteger tombstones = new AtomicInteger();

    public CrashReports(Build build, DeviceClock clock, Packages packages, DropBox dropBox, FileSystem files) {
        this.build = build;
        this.clock = clock;
        this.packages = packages;
        this.dropBox = dropBox;
        this.files = files;
    }

    void fileJavaCrash(DeviceProcess process, String stack) {
        addToDropBox(process, "crash", List.of(), stack + "\n");
    }

    void fileToolCrash(String stack) {
        dropBox.add(
                "system_server_crash", "Process: system_server\nBuild: " + build.fingerprint() + "\n\n" + stack + "\n");
    }

    /** Returns the path of the file. */
    String fileTombstone(DeviceProcess process, List<String> lines) {
        String text = String.join("\n", lines) + "\n";
        String path = Text.format("/data/tombstones/tombstone_%02d", tombstones.getAndIncrement() % TOMBSTONES_KEPT);
        files.provide(path, text.getBytes(UTF_8));
        if (process.isManaged()) {
            addToDropBox(process, "native_crash", List.of(), text);
        }
        dropBox.add(
                "SYSTEM_TOMBSTONE",
                "isPrevious: false\nBuild: " + build.fingerprint() + "\nHardware: simulated\n\n" + text);
        return path;
    }

    /** Returns the path of the trace. */
    String fileAnr(DeviceProcess process, String component, String reason, List<String> frames) {
        String trace = threadDump(process, frames);
        String path = TRACES + "/anr_" + clock.formatNow("yyyy-MM-dd-HH-mm-ss-SSS");
        files.prune(TRACES, TRACES_KEPT - 1);
        files.provide(path, ("Subject: " + reason + "\n\n" + trace).getBytes(UTF_8));
        addToDropBox(process, "anr", List.of("Activity: " + component, "Subject: " + reason), trace);
        return path;
    }

    List<String> tombstone(DeviceProcess process, NativeFault fault) {
        List<String> lines = new ArrayList<>(List.of(
                "*** ".repeat(16).strip(),
                "Build fingerprint: '" + build.fingerprint() + "'",
                "Revision: '0'",
                "ABI: 'arm64'",
                "Timestamp: " + clock.formatNow(NANOSECONDS),
                "Process uptime: " + runtimeMillis(process) / 1000 + "s",
                "Cmdline: " + process.name(),
                Text.format(
                        "pid: %d, tid: %d, name: %s  >>> %s <<<",
                        process.pid(), fault.threadOf(process).tid(), fault.threadNameIn(process), process.name()),
                "uid: " + process.uid()));
        lines.addAll(fault.description());
        long base = 0x7a_0000_0000L + process.pid() * 0x21000L;
        lines.add(Text.format("    x0  %016x  x1  %016x  x2  %016x  x3  %016x", 0, base + 0x4c0, 6, base + 0x1f80));
        lines.add(Text.format(
                "    lr  %016x  sp  %016x  pc  %016x  pst %016x",
                base + 0x9a14, base + 0xe7f0, base + 0x9b3c, 0x60001000));
        lines.add(build.release() >= 14 ? fault.frames().size() + " total frames" : "");
        lines.addAll(fault.backtrace());
        return lines;
    }

    private String threadDump(DeviceProcess process, List<String> frames) {
        return Text.format(
                """
                ----- pid %1$d at %2$s -----
                Cmd line: %3$s
                Build fingerprint: '%4$s'
                ABI: 'arm64'
                Build type: optimized

                DALVIK THREADS (1):
                "main" prio=5 tid=1 Runnable
                  | group="main" sCount=0 ucsCount=0 flags=0 obj=0x72a985e0 self=0xb400007cabc57380
                  | sysTid=%1$d nice=-10 cgrp=top-app sched=0/0 handle=0x7deceb74f8
                  | held mutexes= "mutator lock"(shared held)
                  at %5$s

                ----- end %1$d -----
                """,
                process.pid(),
                clock.formatNow(NANOSECONDS),
                process.name(),
                build.fingerprint(),
                String.join("\n  at ", frames));
    }

    private void addToDropBox(DeviceProcess process, String kind, List<String> ownHeaders, String body) {
        Optional<InstalledPackage> app = packages.find(process.name());
        List<String> headers = new ArrayList<>();
        headers.addAll(from(15, "SystemUptimeMs: " + clock.uptimeMillis()));
        headers.addAll(List.of("Process: " + process.name(), "PID: " + process.pid(), "UID: " + process.uid()));
        headers.addAll(from(14, "Frozen: false"));
        headers.add(Text.format("Flags: 0x%x", APP_FLAGS));
        app.map(InstalledPackage::manifest)
                .ifPresent(manifest -> headers.add(Text.format(
                        "Package: %s v%d (%s)", manifest.name(), manifest.versionCode(), manifest.versionName())));
        headers.addAll(List.of("Foreground: Yes", "Process-Runtime: " + runtimeMillis(process)));
        headers.addAll(ownHeaders);
        headers.addAll(from(15, "Timestamp: " + clock.formatNow("yyyy-MM-dd HH:mm:ss.SSSZ")));
        headers.add("Build: " + build.fingerprint());
        headers.addAll(from(14, "Dropped-Count: 0"));
        String origin =
                app.map(found -> found.isSystem() ? "system_app" : "data_app").orElse("system_server");
        dropBox.add(origin + "_" + kind, String.join("\n", headers) + "\n\n" + body);
    }

    /** A header that Android writes from that version on. */
    private List<String> from(int release, String header) {
        return build.release() >= release ? List.of(header) : List.of();
    }

    private long runtimeMillis(DeviceProcess process) {
        return (clock.uptimeNanos() - process.startedNanos()) / 1_000_000;
    }
}
