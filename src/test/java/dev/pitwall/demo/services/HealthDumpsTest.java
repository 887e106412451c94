package dev.pitwall.demo.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.Console;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.process.Crashes;
import dev.pitwall.demo.os.process.DeviceProcess;
import dev.pitwall.demo.os.process.NativeFault;
import dev.pitwall.demo.os.system.Android;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HealthDumpsTest {
    private static final String APP = "com.example.radio";

    private final Console console = new Console();
    private final Crashes crashes = console.unit().android().crashes();
    private final DeviceProcess app = console.start(APP);

    @AfterEach
    void close() {
        console.close();
    }

    @Test
    void aJavaCrashIsInTheLogTheDropBoxAndTheExitInfo() {
        crashes.javaCrash(
                app,
                "java.lang.RuntimeException: outer\n\tat a.B.c(B.java:1)\nCaused by: java.io.IOException: inner\n\tat a.D.e(D.java:42)");

        assertThat(console.run("logcat -d -b crash"))
                .contains("E AndroidRuntime: Process: " + APP + ", PID: " + app.pid());
        assertThat(console.run("logcat -d -b events -s am_crash")).endsWith("java.io.IOException,inner,D.java,42]");
        assertThat(console.run("dumpsys dropbox --print data_app_crash"))
                .contains("Process: " + APP, "\tat a.D.e(D.java:42)");
        assertThat(console.run("dumpsys dropbox --print data_app_crash data_app_anr"))
                .contains("(No entries found.)");
        assertThat(console.run("dumpsys activity exit-info " + APP)).contains("reason=4 (APP CRASH(EXCEPTION))");
        assertThat(console.run("dumpsys meminfo " + APP)).isEqualTo("No process found for: " + APP);
    }

    @Test
    void aTombstoneIsLoggedByAnotherPid() {
        crashes.nativeCrash(app, NativeFault.nullPointer("Tuner", List.of("/vendor/lib64/libtuner.so (tune+12)")));

        assertThat(console.run("logcat -d -b crash -s DEBUG")).contains(">>> " + APP + " <<<", "#00 pc ");
        assertThat(console.run("logcat -d -b crash --pid " + app.pid()))
                .contains("Fatal signal 11")
                .doesNotContain("DEBUG");
        assertThat(console.run("cat /data/tombstones/*")).contains("libtuner.so (tune+12)");
    }

    @Test
    void anrsAndKillsLeaveTheirOwnRecords() {
        crashes.anr(app, APP + "/.Main", "Input dispatching timed out", List.of("a.B.c(B.java:1)"));
        crashes.lowMemoryKill(console.start(APP));
        console.run("am force-stop " + console.start(APP).name());

        assertThat(console.run("logcat -d")).contains("ANR in " + APP, "Kill '" + APP);
        assertThat(console.run("dumpsys activity exit-info"))
                .containsSubsequence("(USER REQUESTED) subreason=21 (FORCE STOP)", "(LOW_MEMORY)", "(ANR)");
    }

    @Test
    void theDropBoxListsOneLineAnEntryAndGivesItsUsageOnlyUnasked() {
        crashes.javaCrash(app, "java.lang.Error");

        assertThat(console.run("dumpsys dropbox"))
                .matches("(?s).*\n\n[-\\d :]{20}data_app_crash \\(text, \\d+ bytes\\)\n\nUsage: [^\n]*");
        assertThat(console.run("dumpsys dropbox data_app_anr"))
                .endsWith("Searching for: data_app_anr\n\n(No entries found.)");
    }

    @ParameterizedTest
    @CsvSource({
        "12, Process: com.example.radio, 'reason=4 (APP CRASH(EXCEPTION))\n          status=0\n'",
        "15, SystemUptimeMs: , 'reason=4 (APP CRASH(EXCEPTION)) subreason=0 (UNKNOWN) status=0\n'"
    })
    void recordsHaveTheShapeOfTheirVersion(int release, String firstHeader, String exit) {
        try (Console other = new Console(DemoOptions.defaults().withAndroidVersion(release))) {
            other.run("am crash " + other.start(APP).name());

            assertThat(other.run("dumpsys dropbox -p")).contains(" bytes)\n" + firstHeader);
            assertThat(other.run("dumpsys activity exit-info")).contains(exit);
        }
    }

    @Test
    void onlyTheNewestTracesAndBugReportsAreKept() throws IOException {
        Android android = console.unit().android();
        for (int i = 0; i < 70; i++) {
            android.clock().set(android.clock().now().plusSeconds(1));
            crashes.anr(console.start(APP), APP + "/.Main", "Input dispatching timed out", List.of("a.B.c(B.java:1)"));
            if (i < 10) {
                console.run("bugreportz");
            }
        }

        assertThat(android.files().asSystem().list("/data/anr")).hasSize(64);
        assertThat(android.files().list("/bugreports")).hasSize(8);
    }

    @Test
    void memoryWandersAndShowsALeak() {
        long[] readings = IntStream.range(0, 400)
                .mapToLong(i -> app.usage().memory().total())
                .toArray();
        double mean = Arrays.stream(readings).average().orElseThrow();
        double variance = Arrays.stream(readings)
                .mapToDouble(kb -> (kb - mean) * (kb - mean))
                .sum();
        double covariance = IntStream.range(1, 400)
                .mapToDouble(i -> (readings[i] - mean) * (readings[i - 1] - mean))
                .sum();
        assertThat(covariance / variance).isBetween(0.65, 0.9);

        app.usage().allocate(50_000, 0);

        String total = console.run("dumpsys meminfo " + APP + " | grep -o 'TOTAL PSS: *[0-9]*' | cut -d: -f2");
        assertThat(Double.parseDouble(total) - mean).isBetween(45_000.0, 55_000.0);
    }

    @Test
    void framesFallIntoHwuisBuckets() {
        IntStream.range(0, 8).forEach(i -> app.usage().frame(8.5));
        app.usage().frame(55);
        app.usage().frame(175);

        assertThat(console.run("dumpsys gfxinfo " + APP + " reset"))
                .contains(
                        "Janky frames: 2 (20.00%)",
                        "50th percentile: 8ms",
                        "99th percentile: 150ms",
                        " 48ms=0 53ms=1 57ms=0 ",
                        " 133ms=0 150ms=1 200ms=0 ");
        assertThat(console.run("dumpsys gfxinfo " + APP))
                .contains("Total frames rendered: 0", "50th percentile: 4950ms");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NO_BATTERY           | dumpsys battery                   | present: false
            OVERHEATING          | dumpsys thermalservice            | Thermal Status: 3
            DUMPSYS_TIMEOUT      | dumpsys meminfo                   | DUMP TIMEOUT
            DUMPSYS_DENIED       | dumpsys cpuinfo                   | Permission Denial
            GFXINFO_MANY_WINDOWS | dumpsys gfxinfo com.example.radio | Window: PopupWindow
            CRASH_BUFFER_MARKERS | logcat -d -b crash                | mtk-brm-commit-id
            LOG_GARBAGE          | logcat -d -v printable            | Caf\\xE9
            APP_RESTARTS         | logcat -d                         | for restart
            NO_DEVICE_OWNER      | dpm list-owners                   | no owners
            """)
    void aFaultShowsOnlyWhileItIsOn(Fault fault, String command, String expectation) {
        assertThat(console.run(command)).doesNotContain(expectation);

        console.unit().faults().enable(fault);

        assertThat(console.run(command)).contains(expectation);
    }

    @Test
    void aBugReportIsAZipWithTheLogInIt() throws IOException {
        List<String> lines = console.run("bugreportz -p").lines().toList();
        String path = lines.get(lines.size() - 1).substring("OK:".length());
        assertThat(lines).startsWith("BEGIN:" + path, "PROGRESS:600/5000");

        try (ZipInputStream zip =
                new ZipInputStream(console.unit().android().files().open(path))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("version.txt");
            assertThat(zip.getNextEntry().getName()).startsWith("bugreport-pitwall_demo-");
            assertThat(new String(zip.readAllBytes(), UTF_8))
                    .containsSubsequence("------ SYSTEM LOG (", "adbd started", "------ EVENT LOG (");
        }
    }

    @Test
    void perfettoWritesOnlyToItsOwnFolder() {
        assertThat(console.exits(1, "perfetto -o /sdcard/trace -t 1ms sched")).contains("Permission denied");
        assertThat(console.exits(0, "cd /data/misc/perfetto-traces; perfetto -o $PWD/trace -t 1ms sched; cat trace"))
                .contains(APP)
                .containsPattern("\\[\\d{3}\\.\\d{3}] +perfetto_cmd.cc:\\d+ Wrote \\d+ bytes into ");
    }
}
