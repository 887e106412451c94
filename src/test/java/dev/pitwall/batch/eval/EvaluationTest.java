package dev.pitwall.batch.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.agent.AgentBench;
import dev.pitwall.agent.observe.NumberedElements;
import dev.pitwall.core.Json;
import dev.pitwall.logcat.live.LogFeeds;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.mock.MockModel;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.PitwallProcess;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluationTest {
    /** A way to do each task: the app, then what to tap. */
    private static final Map<String, String> SOLUTIONS = Stream.of(
                    "open-radio=radio",
                    "play=media>Play",
                    "ac-off=climate>A/C",
                    "seat-and-defrost=climate>Seat heating>Defrost",
                    "temperature=climate" + ">Passenger warmer".repeat(6),
                    "purifier=climate>Air quality>Purifier>Back",
                    "station=radio>Stations>City News",
                    "highest-station=radio>Stations>Drive Time Hits",
                    "album=media>Library>↓>First Light",
                    "jazz-track=media>Library>↓>Slow Lane>Queue>Second Gear",
                    "shuffle=media>Now playing>Shuffle",
                    "preset=media>Equalizer>Presets>Spoken word",
                    "route=navigation>Where to?>Airport",
                    "farthest-place=navigation>End route>Where to?>⌨Test>Test Track",
                    "end-route=navigation>End route>Work>End route",
                    "touch-sounds=settings>Sound>Touch sounds",
                    "wifi=settings>Network>Guest>⌨pit-lane-42>Connect",
                    "two-apps=navigation>Charging station>@climate>Eco",
                    "wrong-claim=radio>Stations>Classical>Seek up",
                    "crash=media>Equalizer>Surround sound>Presets>Flat")
            .collect(Collectors.toMap(line -> line.split("=", 2)[0], line -> "@" + line.split("=", 2)[1]));

    @TempDir
    Path folder;

    @Test
    void eachOfTheTwentyTasksCanBeDoneAndIsNotDoneBeforehand() {
        assertThat(EvalTask.ALL).hasSize(20);
        try (Bench bench = Bench.demo(folder);
                LogFeeds logs = new LogFeeds()) {
            UnitProbe unit = new UnitProbe(bench.device(), bench.wiring().gate(), bench.person(), logs, bench.scope());
            for (EvalTask task : EvalTask.ALL) {
                assertThat(unit.confirms(task)).as("%s before", task.id()).isFalse();
                Stream.of(SOLUTIONS.get(task.id()).split(">")).forEach(step -> take(step, bench, unit));
                assertThat(unit.confirms(task)).as("%s after", task.id()).isTrue();
            }

            EvalTask guiding = EvalTask.ALL.stream()
                    .filter(task -> task.id().equals("two-apps"))
                    .findFirst()
                    .orElseThrow();
            Stream.of("@navigation", "End route").forEach(step -> take(step, bench, unit));
            assertThat(unit.confirms(guiding)).as("a route that was ended").isFalse();
        }
    }

    @Test
    void theUnitsStateDecidesAndAClaimAloneEarnsNothing() {
        try (MockModel model = new MockModel()) {
            PitwallProcess pitwall = new PitwallProcess(folder);
            model.environment("openai").forEach(pitwall::with);
            model.script(AgentBench.launch("com.example.climate"), Answer.tap("A/C"))
                    .always(asked -> Answer.finish("completed", "Trust me"));

            PitwallProcess.Outcome run = pitwall.run("evaluate", "--only", "ac-off,station", "--junit", "scores.xml");

            assertThat(run.out().lines())
                    .as(run.err())
                    .satisfiesExactly(
                            first -> assertThat(first).contains("\"task\":\"ac-off\",\"solved\":true"),
                            second -> assertThat(second)
                                    .contains("\"task\":\"station\",\"solved\":false", "\"ending\":\"completed\""),
                            total -> assertThat(total).contains("\"model\":\"mock-1\",\"solved\":1,\"total\":2"));
            assertThat(folder.resolve("scores.xml")).content(UTF_8).contains("tests=\"2\" failures=\"1\"");
        }
    }

    private static void take(String step, Bench bench, UnitProbe unit) {
        String rest = step.substring(1);
        switch (step.charAt(0)) {
            case '@' -> unit.open(rest.equals("settings") ? "com.android.car.settings" : "com.example." + rest);
            case '⌨' -> bench.call("input_text", "{'text':'" + rest + "'}");
            case '↓' -> bench.call("swipe", "{'x1':900,'y1':650,'x2':900,'y2':200,'duration_ms':20}");
            default -> {
                boolean described =
                        new NumberedElements(bench.device().elements().dump(0, bench.scope())).isOnlyADescription(step);
                bench.call("find_and_tap", Json.write(Map.of(described ? "description" : "text", step)));
            }
        }
    }
}
