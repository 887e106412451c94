package dev.pitwall.agent.loop;

import dev.pitwall.agent.AgentEvent;
import dev.pitwall.agent.AgentOptions;
import dev.pitwall.agent.observe.ScreenObservation;
import dev.pitwall.agent.observe.Screenshot;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Message;
import dev.pitwall.model.Model;
import dev.pitwall.model.Picture;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.Usage;
import dev.pitwall.model.client.ModelClient;
import dev.pitwall.tools.privacy.Mask;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One run's connection to the model. It keeps count of the tokens, and passes on what the model writes. */
final class ModelSession {
    private final ModelClient model;
    private final AgentOptions options;
    private final Mask mask;
    private final Consumer<AgentEvent> events;
    private Usage spent = Usage.NONE;
    private Duration timeTaken = Duration.ZERO;

    ModelSession(ModelClient model, AgentOptions options, Mask mask, Consumer<AgentEvent> events) {
        this.mask = mask;
        this.model = model;
        this.options = options;
        this.events = events;
    }

    Usage spent() {
        return spent;
    }

    Duration timeTaken() {
        return timeTaken;
    }

    /** The pictures that are worth their tokens: all of them, or none. */
    List<Picture> picturesOf(boolean insisting, ScreenObservation... observations) {
        boolean wanted = insisting
                || options.screenshots() == AgentOptions.Screenshots.ALWAYS
                || Stream.of(observations)
                        .anyMatch(observation -> observation.elements().isPoor());
        return wanted && model.seesPictures()
                ? Stream.of(observations)
                        .flatMap(observation -> Stream.ofNullable(observation.shot()))
                        .map(Screenshot::picture)
                        .toList()
                : List.of();
    }

    /** Asks, and streams the reply's text as events. */
    Reply ask(int step, Prompt prompt, Scope scope) {
        events.accept(new AgentEvent.Thinking(step));
        return ask(
                prompt,
                new Model.Listener() {
                    @Override
                    public void text(String piece) {
                        events.accept(new AgentEvent.Wrote(piece));
                    }

                    @Override
                    public void retrying(String why) {
                        events.accept(new AgentEvent.Noted(why));
                        events.accept(new AgentEvent.Thinking(step));
                    }
                },
                scope);
    }

    Reply askQuietly(Prompt prompt, Scope scope) {
        return ask(prompt, Model.Listener.DEAF, scope);
    }

    /** A test that names an address can be checked only if its instruction has the placeholder that the screen has. */
    private Prompt masked(Prompt prompt) {
        List<Message> messages = prompt.messages().stream()
                .map(message -> message instanceof Message.User user
                        ? new Message.User(mask.instruction(user.text()), user.pictures())
                        : message)
                .toList();
        return new Prompt(prompt.system(), messages, prompt.tools());
    }

    private Reply ask(Prompt prompt, Model.Listener listener, Scope scope) {
        long start = System.nanoTime();
        try {
            Reply reply = model.ask(masked(prompt), listener, scope);
            spent = spent.plus(reply.usage());
            return reply;
        } finally {
            timeTaken = timeTaken.plusNanos(System.nanoTime() - start);
        }
    }
}
