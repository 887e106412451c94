package dev.pitwall.tools;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Secrets;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.mirror.Clips;
import dev.pitwall.mirror.Mirrors;
import dev.pitwall.mirror.Watch;
import dev.pitwall.mirror.source.Source;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.DeviceOutput;
import dev.pitwall.tools.input.KeyboardTools;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A device behind a real adb server that answers Android's ordinary commands, and fails or ignores the rest. */
class SparseDeviceTest {
    private static final Command MISSING = call -> call.fail(1, "Can't find service");
    private static final Command SILENT = call -> 0;
    private static final String PASSWORD_FORM =
            "<?xml version='1.0'?><hierarchy><node password='true' bounds='[0,0][9,9]'/></hierarchy>";

    private final List<String> received = new CopyOnWriteArrayList<>();
    private Bench bench;

    @BeforeEach
    void start(@TempDir Path folder) {
        bench = Bench.throughAdb(folder);
        program("input", call -> {
            received.add(String.join(" ", call.args()));
            return 0;
        });
    }

    @AfterEach
    void stop() {
        if (bench != null) {
            bench.close();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theMainDisplayNeedsNoProbe(boolean probesFail) {
        Command probe = probesFail ? MISSING : SILENT;
        Stream.of("dumpsys", "cmd", "getprop", "uiautomator", "wm").forEach(name -> program(name, probe));
        Session model = bench.session(new Caller(Caller.Kind.MCP, "client"), Approver.NOBODY);

        bench.call(model, "tap", "{'x': 1, 'y': 2}");
        bench.call(model, "input_text", "{'text': 'hunter2'}");
        assertThat(lastTyped()).isEqualTo(Secrets.HIDDEN);
        bench.call(model, "press_key", "{'key': 'BACK'}");
        bench.call(model, "scroll", "{'x': 9, 'y': 300, 'down': 1}");

        assertThat(received).containsExactly("tap 1 2", "text hunter2", "keyevent 4", "swipe 9 300 9 204 400");
        assertThat(bench.call(model, "screenshot", "{}").get("width").asInt()).isEqualTo(1920);
        assertThat(bench.call("list_displays", "{}").get("displays").findValuesAsText("height"))
                .containsExactly("720");
        assertFails(ErrorCode.DEVICE_REFUSED, () -> bench.call("tap", "{'x': 1, 'y': 2, 'display': 2}"));
        assertFails(ErrorCode.POLICY_DENIED, () -> bench.call("stop_app", "{'package': 'com.maker.carlauncher'}"));
        Watch.avoidScrcpy(bench);
        try (Mirrors mirrors = Watch.usualMirrors(bench);
                Watch watch = new Watch(mirrors, bench.device(), 0)) {
            watch.awaitLive(Source.Kind.SCREENRECORD);
        }
    }

    @Test
    void tapsShareOneListingAndOnlyAFreshOneRefuses() {
        String real = DeviceOutput.text("display/mediatek-android13.txt");
        AtomicReference<String> listing = new AtomicReference<>(real);
        AtomicInteger asked = new AtomicInteger();
        dump("display", call -> {
            asked.incrementAndGet();
            return call.succeed(listing.get());
        });
        program("screencap", call -> {
            call.out().write(Clips.png(call.args().equals(List.of("-p")) ? 480 : 1, 800, 0));
            return 0;
        });

        assertThat(bench.call("screenshot", "{}").get("width").asInt()).isEqualTo(480);
        IntStream.range(0, 10).forEach(x -> bench.call("tap", "{'x': " + x + ", 'y': 2}"));
        assertThat(asked).hasValueLessThan(10);
        assertFails(ErrorCode.ARGS_INVALID, () -> bench.call("tap", "{'x': 700, 'y': 2}"))
                .contains("480×800");
        listing.set(real.replace("real 480 x 800", "real 800 x 480"));
        bench.call("tap", "{'x': 700, 'y': 2}");
        assertThat(received).endsWith("tap 700 2");
    }

    @Test
    void keysNameTheMainDisplayWhereAnotherCouldHaveTheFocus() {
        bench.call("press_key", "{'key': 'BACK'}");
        bench.call("input_text", "{'text': 'a'}");
        assertThat(received).containsExactly("-d 0 keyevent 4", "-d 0 text a");
    }

    @Test
    void theTreeDecidesWhatIsJournalledWhereTheKeyboardCannot() {
        AtomicReference<String> tree = new AtomicReference<>(PASSWORD_FORM);
        program("uiautomator", SILENT);
        program("cat", call -> call.succeed(tree.get()));
        assertThat(type("driver\n")).isEqualTo("driver\n");
        assertThat(type("driver\thunter2\n")).isEqualTo("driver\t[password]\n");

        dump("input_method", SILENT);
        assertThat(type("hunter2")).isEqualTo(Secrets.HIDDEN);
        tree.set(PASSWORD_FORM.replace("true", "false"));
        assertThat(type("harbour")).isEqualTo("harbour");
    }

    @Test
    void anAppIsLaunchedWhereItsActivityCanOnlyBeResolved() {
        program(
                "cmd",
                call -> call.arg(1).equals("resolve-activity")
                        ? call.succeed(
                                "priority=0 preferredOrder=0 match=0x108000 isDefault=false\ncom.example.a/.Main")
                        : call.fail(255, "Unknown command"));
        program(
                "am",
                call -> call.succeed(
                        "Status: ok\nActivity: " + call.arg(call.args().size() - 1)));
        assertThat(bench.call("launch_app", "{'package': 'com.example.a', 'user': 10}")
                        .get("activity")
                        .asText())
                .isEqualTo("com.example.a/.Main");
    }

    private String type(String text) {
        bench.call(new KeyboardTools.InputText(text, 0));
        return lastTyped();
    }

    private String lastTyped() {
        return bench.wiring()
                .core()
                .journal()
                .after(0, 1)
                .get(0)
                .entry()
                .args()
                .get("text")
                .asText();
    }

    private void program(String name, Command behaviour) {
        bench.unit().registry().programs().add(name, behaviour);
    }

    private void dump(String service, Command behaviour) {
        bench.unit().registry().dumps().add(service, behaviour);
    }
}
