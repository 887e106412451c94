package dev.pitwall.tools.apps;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.repro.sim.Commands;
import dev.pitwall.testing.Bench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PassengerTest {
    private static final String ON_DISPLAY_2 = "{'package': 'com.example.radio', 'display': 2}";

    private final List<String> sent = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    @Test
    void appCommandsGoToTheUserOfTheDisplay() {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withUserBuild(true))) {
            listen(bench);
            bench.unit().android().users().assignDisplay(2, 11);

            List.of("stop_app", "clear_app_data", "launch_app").forEach(tool -> bench.call(tool, ON_DISPLAY_2));

            assertThat(sent)
                    .containsExactly(
                            "force-stop --user 11 com.example.radio",
                            "clear --user 11 com.example.radio",
                            "start -W --display 2 --user 11 -n com.example.radio/.RadioActivity");
            assertThat(bench.call("list_packages", "{'display': 2, 'user': 10}").required("user"))
                    .hasToString("10");
            assertFails(ErrorCode.ARGS_INVALID, () -> bench.call("list_packages", "{'display': 7}"))
                    .contains("no display 7");
        }
    }

    @Test
    void aClusterIsTheDriversAndGetsNoAppOpenedOnIt() {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withAndroidVersion(12))) {
            listen(bench);

            bench.call("launch_app", ON_DISPLAY_2);

            assertThat(sent).containsExactly("start -W --user 10 -n com.example.radio/.RadioActivity");
        }
    }

    @Test
    void aScriptOnThePassengersDisplayLeavesTheDriversAppAlone() throws IOException {
        Path script = Files.writeString(folder.resolve("script.json"), """
                {"version": 1, "package": "com.example.radio",
                 "setup": [{"tool": "clear_app_data", "args": {"package": "com.example.radio"}},
                           {"tool": "launch_app", "args": {"package": "com.example.radio"}}],
                 "steps": [{"tool": "tap", "args": {"x": 5, "y": 5, "display": 2}}],
                 "assert": {"element": {"text": "km/h"}, "within_ms": 0}}""");
        try (Bench bench = Bench.throughAdb(folder)) {
            listen(bench);
            bench.unit().android().users().assignDisplay(2, 11);

            bench.commandLine().run("replay", script.toString(), "--times", "1", "--allow", "clear_app_data");

            assertThat(sent)
                    .containsExactly(
                            "clear --user 11 com.example.radio",
                            "start -W --display 2 --user 11 -n com.example.radio/.RadioActivity");
        }
    }

    private void listen(Bench bench) {
        for (String name : List.of("am", "pm")) {
            Command real = Commands.program(bench, name);
            bench.unit().registry().programs().add(name, call -> {
                if (List.of("force-stop", "clear", "start").contains(call.arg(0))) {
                    sent.add(String.join(" ", call.args()));
                }
                return real.run(call);
            });
        }
    }
}
