package dev.pitwall.repro.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Json;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.repro.sim.Commands;
import dev.pitwall.repro.sim.MediaHost;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Declarations;
import dev.pitwall.testing.Eventually;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports are piped into a real shell, with adb and no Pitwall. */
class AdbExportTest {
    private static final String PASSWORD = "a'b $(id) 5%s &\\1";

    @TempDir
    Path folder;

    @Test
    void clearsTapsAndTypesOnEitherDisplay() throws IOException, InterruptedException {
        PackageName app = new PackageName("com.example.navigation");
        String text = "a'b $(id) 5%s";
        Script script = Script.of(
                        app,
                        List.of(
                                Step.of(Step.GLOBAL_ACTION, Json.object().put("action", "home")),
                                Step.onApp(Step.LAUNCH_APP, app),
                                tap("Where to?"),
                                tap("Range").onDisplay(2),
                                Step.type(text)))
                .withSetup(List.of(Step.onApp(Step.CLEAR_APP_DATA, app)));
        try (Bench bench = Bench.throughAdb(folder)) {
            List<String> inputs = new CopyOnWriteArrayList<>();
            Command input = Commands.program(bench, "input");
            bench.unit().registry().programs().add("input", call -> {
                inputs.add(String.join(" ", call.args()));
                return input.run(call);
            });

            run(script, bench);

            assertThat(texts(bench, 0)).contains(text);
            assertThat(texts(bench, 2)).contains("Trip");
            assertThat(inputs).as("keys name their display").contains("-d 0 keyevent 3", "-d 0 text s");
        }
    }

    @Test
    void typesAPasswordFromTheEnvironment() throws IOException, InterruptedException {
        Script script = Script.of(
                new PackageName("com.example.navigation"), List.of(tap("Where to?"), Step.type("x[password]y")));
        try (Bench bench = Bench.throughAdb(folder)) {
            run(script, bench);

            assertThat(texts(bench, 0)).contains("x" + PASSWORD + "y");
        }
    }

    @Test
    void opensAMediaAppInItsHost() throws IOException, InterruptedException {
        try (Bench bench = Bench.throughAdb(folder)) {
            MediaHost.install(bench);

            run(Script.of(new PackageName(MediaHost.APP), List.of()), bench);

            assertThat(texts(bench, 0)).contains("Equalizer");
        }
    }

    @Test
    void stopsThePassengersAppAndNotTheDrivers() throws IOException, InterruptedException {
        PackageName app = new PackageName("com.example.radio");
        try (Bench bench = Bench.throughAdb(folder)) {
            bench.call("launch_app", "{'package': 'com.example.radio'}");
            bench.unit().android().users().assignDisplay(2, 11);

            run(
                    Script.of(app, List.of(tap("Range").onDisplay(2)))
                            .withSetup(List.of(Step.onApp(Step.STOP_APP, app))),
                    bench);

            assertThat(texts(bench, 0)).contains("Stations");
        }
    }

    private static void run(Script script, Bench bench) throws IOException, InterruptedException {
        ProcessBuilder shell = bench.adb().client();
        shell.environment()
                .putAll(Map.of(
                        "PAUSE",
                        "0",
                        "PITWALL_SECRET_PASSWORD",
                        PASSWORD,
                        "ANDROID_ADB_SERVER_PORT",
                        String.valueOf(bench.adb().port())));
        Process process = shell.command("sh").redirectErrorStream(true).start();
        try (OutputStream stdin = process.getOutputStream()) {
            stdin.write(AdbExport.of(script, Declarations.TOOLS).getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(Eventually.exitCode(process)).as(output).isZero();
    }

    private static List<String> texts(Bench bench, int display) {
        return bench.device().elements().dump(display, bench.scope()).elements().stream()
                .map(Element::text)
                .toList();
    }

    private static Step tap(String text) {
        return Step.findAndTap(new Selector(text, null, null, null), null);
    }
}
