package dev.pitwall.agent.loop;

import dev.pitwall.agent.AgentOptions;
import dev.pitwall.agent.Task;
import dev.pitwall.agent.act.OfferedTools;
import dev.pitwall.agent.observe.Screenshot;
import dev.pitwall.model.Message;
import dev.pitwall.model.Prompt;
import dev.pitwall.tools.Catalogue;
import java.awt.image.BufferedImage;
import java.util.List;

/** A run's first request, with its instructions, its tools and a picture, about a screen that is no device's. */
final class ConnectionTestPrompt {
    private static final String SCREEN = """
            Step 1. The screen is 768 wide and 288 high, showing com.example.sample.
            1 Button "Continue" #next @384,144 tap""";

    private ConnectionTestPrompt() {}

    static Prompt prompt(Catalogue catalogue, AgentOptions options) {
        Task task = Task.of(Task.Kind.TEST, "Tap Continue. The screenshot is blank, so go by the list.", options);
        BufferedImage blank = new BufferedImage(768, 288, BufferedImage.TYPE_3BYTE_BGR);
        Message.User turn = new Message.User(SCREEN, List.of(Screenshot.jpeg(blank)));
        return new Prompt(
                SystemPrompts.system(task.kind()),
                new PromptHistory(SystemPrompts.task(task)).messages(turn),
                new OfferedTools(catalogue, task).definitions());
    }
}
