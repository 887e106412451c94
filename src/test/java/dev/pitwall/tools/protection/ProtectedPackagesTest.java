package dev.pitwall.tools.protection;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.app.Wiring;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.os.packages.Manifest;
import dev.pitwall.demo.os.packages.StockApk;
import dev.pitwall.device.identity.UnitIdentity;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.OnDemoUnit;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.system.ShellTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No tool is a way around the rule, whatever has been approved. */
class ProtectedPackagesTest extends OnDemoUnit {
    private final ProtectedPackages packages = new ProtectedPackages(
            bench.wiring().settings(), bench.wiring().core().unitSettings());

    @BeforeAll
    static void prepare() throws IOException {
        Files.move(apk("com.android.systemui", 999, ""), folder.resolve("innocent.apk"));
        Files.writeString(folder.resolve("a.txt"), "a");
    }

    @AfterEach
    void forgetSettings() {
        packages.setAdded(List.of());
        packages.setExempt(bench.wiring().core().units().identify(bench.device(), bench.scope()), List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            stop_app       | {'package': 'com.android.systemui'}
            uninstall_app  | {'package': 'com.google.android.gms'}
            clear_app_data | {'package': 'com.android.car.settings'}
            install_apk    | {'path': 'innocent.apk'}
            cold_start     | {'package': 'com.android.car.carlauncher'}
            send_intent    | {'action': 'android.intent.action.DELETE', 'data': 'package:com.android.systemui'}
            device_policy  | {'action': 'hide_app', 'arguments': {'package': 'com.android.car'}}
            device_policy  | {'action': 'suspend_app', 'arguments': {'package': 'com.android.phone'}}
            device_policy  | {'action': 'revoke_permission', 'arguments': {'package': 'com.android.phone', 'permission': 'CALL_PHONE'}}
            file           | {'operation': 'rm', 'device_path': '/data/user/10/com.android.systemui/databases/a'}
            file           | {'operation': 'rm', 'device_path': '/sdcard/Android//data/./com.android.phone', 'recursive': true}
            file           | {'operation': 'rm', 'device_path': '/data/user/10', 'recursive': true}
            file           | {'operation': 'rm', 'device_path': '/sdcard/', 'recursive': true}
            file           | {'operation': 'rm', 'device_path': '/', 'recursive': true}
            file           | {'operation': 'push', 'device_path': '/data/data/com.android.car/a', 'local_path': 'a.txt'}
            file           | {'operation': 'push', 'device_path': '/dev/block/sda', 'local_path': 'a.txt'}
            file           | {'operation': 'pull', 'device_path': '/data/data/com.android.providers.telephony/databases/mmssms.db'}
            adb_shell      | {'command': 'id'}
            """)
    void refuses(String tool, String args) {
        assertFails(ErrorCode.POLICY_DENIED, () -> call(tool, args));
        assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model(), tool, args));
    }

    @Test
    void refusesAProtectedAppsCode() {
        String apk = console("pm path --user 10 com.android.systemui").replace("package:", "");

        assertFails(
                        ErrorCode.POLICY_DENIED,
                        () -> call("file", "{'operation': 'push', 'device_path': '%s', 'local_path': 'a.txt'}", apk))
                .contains("com.android.systemui");
        assertFails(
                ErrorCode.POLICY_DENIED,
                () -> call(
                        "file",
                        "{'operation': 'rm', 'device_path': '%s', 'recursive': true}",
                        Path.of(apk).getParent().getParent()));
    }

    @Test
    void aMakersOwnLauncherIsProtected() throws IOException {
        Manifest.Activity home =
                new Manifest.Activity("com.maker.desk.Home", List.of(Manifest.MAIN), List.of(Manifest.HOME));
        Files.write(
                folder.resolve("desk.apk"),
                StockApk.of(new Manifest("com.maker.desk", "Desk", "1", 1, List.of(home), List.of())));
        call("install_apk", "{'path': 'desk.apk'}");

        assertFails(ErrorCode.POLICY_DENIED, () -> call("stop_app", "{'package': 'com.maker.desk'}"));
    }

    @Test
    void aRollbackObeysProtectionThatWasAddedLater() throws IOException {
        JsonNode installed = call("install_apk", "{'path': '%s'}", apk("com.maker.hvac", 1, ""));
        packages.setAdded(ProtectedPackages.parsePatterns("org.other.app, com.maker.*\n"));

        assertFails(ErrorCode.POLICY_DENIED, () -> rollBack(installed)).contains("com.maker.hvac");
        packages.setExempt(
                bench.wiring().core().units().described(UnitIdentity.at("another unit", null, null)),
                List.of("com.maker.hvac"));
        assertFails(ErrorCode.POLICY_DENIED, () -> rollBack(installed));
        packages.setExempt(
                bench.wiring().core().units().identify(bench.device(), bench.scope()), List.of("com.maker.hvac"));
        rollBack(installed);
        assertThat(console("pm list packages --user 10")).doesNotContain("com.maker.hvac");
    }

    @Test
    void onlyTheProcesssOwnEnvironmentSwitchesTheShellOn() throws IOException {
        Files.writeString(folder.resolve("config.env"), "PITWALL_ALLOW_SHELL=1\n");
        String command = "{\"command\": \"echo tester@example.com; echo oops >&2; exit 200\"}";
        assertThat(bench.commandLine()
                        .run("call", "adb_shell", command, "--yes")
                        .errorCode())
                .isEqualTo("POLICY_DENIED");

        PitwallProcess allowed = new PitwallProcess(folder)
                .with("ANDROID_MCP_ALLOW_SHELL", 1)
                .with(
                        "ANDROID_ADB_SERVER_PORT",
                        bench.commandLine().environment().get("ANDROID_ADB_SERVER_PORT"));
        assertThat(allowed.run("call", "adb_shell", command).out())
                .contains("\"stdout\":\"tester@example.com\\n\",\"stderr\":\"oops\\n\",\"exit_code\":200");
        assertThat(allowed.run("call", "adb_shell", "{\"command\": \"am force-stop com.android.car\"}", "--yes")
                        .errorCode())
                .isEqualTo("POLICY_DENIED");
        try (Wiring wiring = new Wiring(allowed.environment(), folder)) {
            Session model = bench.session(MODEL, Approver.NOBODY).on(bench.device());
            assertThat(wiring.gate()
                            .call(
                                    new ShellTool.AdbShell("echo tester@example.com; echo " + "a".repeat(9000)),
                                    model,
                                    bench.scope()))
                    .satisfies(output ->
                            assertThat(output.stdout()).startsWith("[email]").hasSize(8000))
                    .matches(ShellTool.Output::truncated);
            assertThat(wiring.gate()
                            .call(new ShellTool.AdbShell("echo " + "a@b.cd ".repeat(1100)), model, bench.scope()))
                    .as("output that masking made too long")
                    .matches(ShellTool.Output::truncated);
        }
    }
}
