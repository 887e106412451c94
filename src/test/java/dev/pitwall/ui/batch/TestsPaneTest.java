package dev.pitwall.ui.batch;

import dev.pitwall.agent.AgentBench;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.setup.ModelSettings;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.WindowBench;
import dev.pitwall.ui.shell.Pane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestsPaneTest {
    @TempDir
    Path folder;

    @Test
    void namesAFaultyCaseThenRunsTheMendedFile() throws IOException {
        try (AgentBench agent = new AgentBench(Bench.demo(folder));
                WindowBench window = new WindowBench(agent.bench)) {
            ModelSettings models = agent.interactiveAgent.models().settings();
            models.markNoticeSeen(models.current());
            agent.model.script(Answer.finish("completed", "It is there"), Answer.finish("failed", "No such station"));
            Path file =
                    Files.writeString(folder.resolve("cases.json"), "{\"test-cases\": [{\"task-name\": \"Radio\"}]}");
            window.show(Pane.TESTS);
            TestsPane pane = (TestsPane) window.find("#tests-pane");

            WindowBench.doOnUi(() -> pane.open(file));
            TextArea faults = (TextArea) window.find("#tests-faults");
            WindowBench.awaitUi(() -> faults.getText().contains("Case 1 (Radio): It has no \"instruction\""));
            Files.writeString(file, "{\"test-cases\": [{\"instruction\": \"Look\"}, {\"instruction\": \"Tune\"}]}");
            window.click("#tests-run");

            window.awaitText("No such station");
            window.awaitText("1 passed, 1 failed");

            agent.model.script(new Answer.Silence());
            Button run = (Button) window.find("#tests-run");
            WindowBench.doOnUi(() -> {
                run.fire();
                run.fire();
            });
            agent.awaitRequests(3);
            window.click("Cancel");
            window.awaitText("0 passed, 0 failed, 2 stopped");
        }
    }
}
