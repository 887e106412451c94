package dev.pitwall.ui.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.agent.AgentBench;
import dev.pitwall.app.AgentAccess;
import dev.pitwall.demo.apps.PlantedBug;
import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.mock.MockModel;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.WindowBench;
import dev.pitwall.ui.shell.Pane;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentPanelTest {
    @TempDir
    Path folder;

    @Test
    void showsHowToSetUpAModelAndExplainsAWrongKey() {
        try (Bench bench = Bench.demo(folder);
                MockModel model = new MockModel();
                WindowBench window = new WindowBench(bench)) {
            model.script(Answer.text("Yes"));
            window.show(Pane.AGENT);
            window.awaitText("The agent needs a model");
            press(window, "Set up a model…");
            fill(window, "#model-address", model.url());

            fill(window, "#model-key", "sk-wrong");
            press(window, "Test connection");
            window.awaitText("refused a request with the key saved in Settings");
            assertThat(window.texts()).noneMatch(text -> text.contains("sk-wrong"));

            fill(window, "#model-key", MockModel.KEY);
            model.offering("mock-1", "mock-2");
            press(window, "Test connection");
            window.awaitText("PITWALL_MODEL: mock-1, mock-2");

            press(window, "Save and list models");
            ComboBox<?> list = (ComboBox<?>) window.find("#model-list");
            WindowBench.awaitUi(list::isVisible);
            WindowBench.doOnUi(() -> list.getSelectionModel().selectLast());
            press(window, "Test connection");
            window.awaitText("answered from 127.0.0.1");
            assertThat(model.requests()).last().satisfies(step -> {
                assertThat(step.body().path("model").asText()).isEqualTo("mock-2");
                assertThat(step.text()).contains("You operate an Android device");
                assertThat(step.toolNames()).contains("tap", "swipe", "more_tools", "finish");
                assertThat(step.pictures()).isOne();
            });
            press(window, "Save");
            window.awaitText("The agent sends to the server at 127.0.0.1");
        }
    }

    @Test
    void streamsAGoalGivesWayToATouchStopsAndExplainsACrashAndALogEntry() {
        try (AgentBench agent = new AgentBench(Bench.demo(folder));
                WindowBench window = new WindowBench(agent.bench)) {
            Answer thinking = Answer.tap("Library").ending(Answer.Ending.STALLED);
            agent.model.script(
                    AgentBench.launch("com.example.media"),
                    thinking,
                    thinking,
                    Answer.text("The preset has too few bands."),
                    Answer.text("The tuner lost its lock."));
            window.show(Pane.AGENT);
            window.awaitText("Give the agent a goal");

            send(window, "Open the library");
            window.awaitText("I open the app.");
            Node thumbnail = window.find(".step-card .thumbnail");
            Node reason = window.find(".step-card .reason");
            WindowBench.awaitUi(() -> thumbnail.getLayoutBounds().getWidth() > 0
                    && reason.getLayoutBounds().getWidth()
                            > thumbnail.getLayoutBounds().getWidth() / 2);
            window.awaitText("I tap Library.");
            window.awaitText("1,200 tokens in (1,000 cached), 30 out");

            WindowBench.doOnUi(() -> AgentAccess.touchMirror(
                    window.wiring(), window.workbench().selection().device().get()));
            window.awaitText("Paused: the device is yours");
            send(window, "Use the tab");
            agent.awaitRequests(3);
            assertThat(agent.request(2).text()).contains("Use the tab");
            press(window, "#agent-stop");
            window.awaitText("You stopped this run.");

            window.wiring().core().stop().set();
            PlantedBug.PRESET_CRASH
                    .taps()
                    .forEach(words -> agent.bench.call("find_and_tap", "{'text':'" + words + "'}"));
            window.show(Pane.INCIDENTS);
            press(window, "Explain");
            window.awaitText("The preset has too few bands.");
            assertThat(agent.request(3).text()).contains("Preset.gainAt");
            assertThat(window.wiring().core().stop().isSet()).isTrue();

            window.show(Pane.LOGCAT);
            agent.bench.unit().log(Priority.ERROR, "Zq", "no lock for driver@example.com");
            window.click("#log-query");
            window.robot().write("zq", 0);
            Eventually.holds(() -> assertThat(window.texts()).noneMatch(text -> text.contains("AndroidRuntime")));
            window.click("no lock for driver@example.com");
            Node row = window.find("no lock for driver@example.com");
            WindowBench.doOnUi(() -> row.fireEvent(
                    new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 100, 100, true, null)));
            window.click("Explain this");
            window.awaitText("The tuner lost its lock.");
            assertThat(agent.request(4).text()).contains("Zq", "no lock for").doesNotContain("driver@example.com");
        }
    }

    private static void send(WindowBench window, String text) {
        fill(window, "#agent-input", text);
        press(window, "#agent-send");
    }

    private static void fill(WindowBench window, String field, String text) {
        TextInputControl input = (TextInputControl) window.find(field);
        WindowBench.doOnUi(() -> input.setText(text));
    }

    private static void press(WindowBench window, String button) {
        Button found = (Button) window.find(button);
        WindowBench.awaitUi(() -> !found.isDisabled());
        WindowBench.doOnUi(found::fire);
    }
}
