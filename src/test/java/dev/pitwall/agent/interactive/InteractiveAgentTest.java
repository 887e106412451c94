package dev.pitwall.agent.interactive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.agent.AgentBench;
import dev.pitwall.agent.AgentEvent;
import dev.pitwall.agent.Outcome;
import dev.pitwall.agent.Outcome.Ending;
import dev.pitwall.agent.RunControl;
import dev.pitwall.agent.Task;
import dev.pitwall.app.AgentAccess;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InteractiveAgentTest {
    private static final Answer DONE = Answer.finish("completed", "It is done");
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    private AgentBench agent;

    @BeforeEach
    void open() {
        agent = new AgentBench(Bench.demo(folder));
    }

    @AfterEach
    void close() {
        agent.close();
    }

    @Test
    void stopFromAnotherProcessCutsOffARequestAndFreesTheDevice() {
        agent.model.script(new Answer.Silence(), DONE);
        CompletableFuture<Outcome> run = agent.start("Wait");
        agent.awaitRequests(1);
        assertThat(agent.bench
                        .commandLine()
                        .run("run", "--device-id", agent.bench.unit().serial(), "--instructions", "Go")
                        .out())
                .contains("DEVICE_BUSY");

        agent.bench.commandLine().run("stop");

        assertThat(run).succeedsWithin(TIMEOUT).extracting(Outcome::ending).isEqualTo(Ending.STOPPED);
        assertThat(agent.test("Again").ending()).isEqualTo(Ending.STOPPED);
        agent.bench.wiring().core().stop().release();
        assertThat(agent.test("Again").ending()).isEqualTo(Ending.COMPLETED);
    }

    @Test
    void aPauseDropsThePendingChoiceAndASingleStepTakesOne() {
        agent.model.script(new Answer.Silence(), Answer.tap("Seek up"), DONE);
        CompletableFuture<Outcome> run = agent.start("Tune");
        agent.awaitRequests(1);
        RunControl control = agent.interactiveAgent.running().orElseThrow().control();

        control.pause();
        agent.bench.call("launch_app", "{'package':'com.example.radio'}");
        control.step();
        Eventually.until(() -> agent.events.stream().anyMatch(AgentEvent.Acted.class::isInstance));

        assertThat(agent.request(1).lastText()).contains("Seek up", "The engineer stepped in");
        assertThat(control.isPaused()).isTrue();
        assertThat(agent.interactiveAgent.correct("That will do")).isTrue();
        assertThat(run).succeedsWithin(TIMEOUT).extracting(Outcome::steps).isEqualTo(2);
        assertThat(agent.request(2).text()).contains("That will do");
    }

    @Test
    void aCorrectionReplacesTheRequestInFlight() {
        agent.model.script(new Answer.Silence(), DONE);
        CompletableFuture<Outcome> run = agent.start("Open the radio");
        agent.awaitRequests(1);

        agent.interactiveAgent.correct("No, the climate");

        assertThat(run).succeedsWithin(TIMEOUT);
        assertThat(agent.request(1).text()).containsSubsequence("Open the radio", "outranks", "No, the climate");
    }

    @Test
    void aCorrectionThatComesAsTheModelFinishesIsStillHeard() {
        agent.model.script(DONE, Answer.finish("completed", "And that too"));
        agent.interactiveAgent.onEvent(event -> {
            if (event instanceof AgentEvent.Decided decided && decided.step() == 1) {
                agent.interactiveAgent.correct("Also open the climate");
            }
        });

        assertThat(agent.test("Open the radio").reason()).isEqualTo("And that too");
        assertThat(agent.request(1).text()).contains("Also open the climate");
    }

    @Test
    void aQuestionWithNoDeviceTakesACorrectionToo() {
        agent.model.script(new Answer.Silence(), Answer.text("The second frame."));
        CompletableFuture<Outcome> run = CompletableFuture.supplyAsync(
                () -> agent.interactiveAgent.answer(agent.task(Task.Kind.QUESTION, "Why?"), agent.bench.scope()));
        agent.awaitRequests(1);

        agent.interactiveAgent.correct("Which frame is ours?");

        assertThat(run).succeedsWithin(TIMEOUT).extracting(Outcome::reason).isEqualTo("The second frame.");
        assertThat(agent.request(1).text()).containsSubsequence("Why?", "Which frame is ours?");
    }

    @Test
    void aConversationThatIsFullOrWasDeletedElsewhereGoesOnInANewOne() {
        agent.model.always(asked -> Answer.text("Yes."));
        Conversations saved = agent.interactiveAgent.conversations();
        Consumer<String> ask =
                words -> agent.interactiveAgent.answer(agent.task(Task.Kind.QUESTION, words), agent.bench.scope());
        ask.accept("First");
        long first = saved.list().get(0).id();
        IntStream.range(0, Conversations.FULL_AT_EVENTS).forEach(i -> saved.append(first, new AgentEvent.Noted("")));

        ask.accept("Second");
        saved.delete(saved.list().get(0).id());
        ask.accept("Third");

        assertThat(agent.request(1).text()).contains("the engineer said: First");
        assertThat(saved.list()).extracting(Conversations.Summary::title).containsExactly("Third", "First");
    }

    @Test
    void aConversationOutlivesARestartAndInformsItsNextRun() {
        agent.model.script(AgentBench.launch("com.example.radio"), DONE, Answer.text("The radio."));
        agent.test("Open the radio");
        List<AgentEvent> lasting = agent.events.stream()
                .filter(event -> !(event instanceof AgentEvent.Transient))
                .toList();

        agent.bench.restart();
        InteractiveAgent interactiveAgent = AgentAccess.interactiveAgent(agent.bench.wiring());
        interactiveAgent.reopenLatest();

        Conversations.Summary saved = interactiveAgent.conversations().list().get(0);
        assertThat(saved.title()).isEqualTo("Open the radio");
        assertThat(interactiveAgent.conversations().events(saved.id())).isEqualTo(lasting);
        assertThat(lasting.get(1).toString()).contains("The agent sends to the server at 127.0.0.1");
        assertThat(interactiveAgent
                        .answer(
                                Task.of(Task.Kind.QUESTION, "What did you open?", interactiveAgent.options()),
                                agent.bench.scope())
                        .reason())
                .isEqualTo("The radio.");
        assertThat(agent.request(2).text()).contains("the engineer said: Open the radio", "Completed: It is done");
        interactiveAgent.deleteOpen();
        assertThat(interactiveAgent.conversations().events(saved.id())).isEmpty();
    }
}
