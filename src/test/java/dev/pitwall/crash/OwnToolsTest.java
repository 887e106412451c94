package dev.pitwall.crash;

import static dev.pitwall.crash.SavedLogs.logged;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnToolsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "com.android.commands.uiautomator.DumpCommand.run",
                "android.accessibilityservice.AccessibilityService$IAccessibilityServiceClientWrapper.executeMessage",
                "com.android.commands.input.Input.sendText",
                "com.genymobile.scrcpy.Server.main"
            })
    void aJavaToolsCrashCountsOnlyInAnAppThatHasTheSameCode(String frame) {
        String stack = "java.lang.IllegalStateException: gone\n\tat " + frame + "(Source.java:1)\n";

        assertThat(inLog("FATAL EXCEPTION: main\nPID: 4000\n" + stack)).isEmpty();
        assertThat(inDropbox("system_server", stack)).isEmpty();
        assertThat(inLog("FATAL EXCEPTION: main\nProcess: com.example.radio, PID: 4000\n" + stack))
                .hasSize(1);
        assertThat(inDropbox("com.example.radio", stack)).hasSize(1);
    }

    @Test
    void uiautomatorsOwnThreadIsKnownByItsName() {
        String stack =
                "java.lang.RuntimeException: Bad file descriptor\n\tat android.os.BinderProxy.transact(B.java:1)";

        assertThat(inLog("FATAL EXCEPTION: UiAutomation\nPID: 4000\n" + stack)).isEmpty();
        assertThat(inLog("FATAL EXCEPTION: main\nPID: 4000\n" + stack)).hasSize(1);
        assertThat(inDropbox("system_server", stack)).hasSize(1);
    }

    @Test
    void aNativeToolsCrashGoesWithTheLineThatAnnouncesIt() {
        assertThat(abortOf("app_process / com.genymobile.scrcpy.CleanUp", 0)).isEmpty();
        assertThat(abortOf("screenrecord --output-format=h264 -", 2000)).isEmpty();
        assertThat(abortOf("app_process / com.vendor.Daemon", 1000)).isNotEmpty();
        assertThat(abortOf("/system/bin/logcat -f /data/vendor/log", 1007)).isNotEmpty();
    }

    private List<Crash> inLog(String record) {
        return SavedLogs.in(folder, logged("10:00:00.000", 4000, 'E', "AndroidRuntime", record));
    }

    private static List<Crash> inDropbox(String process, String stack) {
        return Dropbox.parse("=".repeat(40) + "\n2026-03-01 10:00:00 system_server_crash (text, 99 bytes)\nProcess: "
                        + process + "\n\n" + stack)
                .crashes();
    }

    private List<Crash> abortOf(String commandLine, int uid) {
        String signal = "Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 4000 (main), pid 4000 (main)";
        String tombstone = String.join(
                "\n",
                "*** *** *** *** *** *** *** *** *** *** *** *** *** *** *** ***",
                "Cmdline: " + commandLine,
                "pid: 4000, tid: 4000, name: main  >>> " + commandLine.substring(0, commandLine.indexOf(' ')) + " <<<",
                "uid: " + uid,
                "signal 6 (SIGABRT), code -1 (SI_QUEUE), fault addr --------",
                "backtrace:",
                "  #00 pc 0005e094  /system/lib64/libc.so (abort+164)");
        return SavedLogs.in(
                folder,
                logged("10:00:00.000", 4000, 'F', "libc", signal)
                        + logged("10:00:00.200", 4010, 'F', "DEBUG", tombstone));
    }
}
