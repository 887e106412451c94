package dev.pitwall.agent;

import dev.pitwall.agent.interactive.InteractiveAgent;
import dev.pitwall.app.AgentAccess;
import dev.pitwall.app.Wiring;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Threads;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.mock.Asked;
import dev.pitwall.model.mock.MockModel;
import dev.pitwall.model.setup.ModelSettings;
import dev.pitwall.model.setup.Provider;
import dev.pitwall.settings.Settings;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.tools.Approver;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A bench whose Pitwall has a mock model, and an agent desk that a test can drive. */
public final class AgentBench implements AutoCloseable {
    public final MockModel model = new MockModel();
    public final List<AgentEvent> events = new CopyOnWriteArrayList<>();
    public final Bench bench;
    public final Settings settings;
    public final InteractiveAgent interactiveAgent;

    public AgentBench(Bench bench) {
        this.bench = bench;
        Wiring wiring = bench.wiring();
        settings = wiring.settings();
        settings.save(ModelSettings.PROVIDER, Optional.of(Provider.ANTHROPIC));
        settings.save(ModelSettings.address(Provider.ANTHROPIC), model.url());
        settings.save(ModelSettings.key(Provider.ANTHROPIC), MockModel.KEY);
        interactiveAgent = AgentAccess.interactiveAgent(wiring);
        interactiveAgent.onEvent(events::add);
    }

    public Task task(Task.Kind kind, String goal) {
        return Task.of(kind, goal, interactiveAgent.options());
    }

    public Outcome test(String goal) {
        return run(task(Task.Kind.TEST, goal));
    }

    /** Runs with nobody to approve anything. */
    public Outcome run(Task task) {
        return interactiveAgent.run(task, bench.session(Caller.WINDOW, Approver.NOBODY), bench.scope());
    }

    public CompletableFuture<Outcome> start(String goal) {
        return CompletableFuture.supplyAsync(
                () -> run(task(Task.Kind.GOAL, goal)), work -> Threads.start("test-agent", work));
    }

    public Asked request(int index) {
        return model.requests().get(index);
    }

    public void awaitRequests(int count) {
        Eventually.until(() -> model.requests().size() >= count);
    }

    public List<JournalEntry> agentCalls() {
        return bench.wiring().core().journal().after(0, 1000).stream()
                .map(Journal.Numbered::entry)
                .filter(entry -> entry.caller().isModel())
                .toList();
    }

    public static Answer launch(String app) {
        return Answer.call("I open the app.", "launch_app", "{'package':'" + app + "'}");
    }

    /** Taps by the number that the request's own list gives these words. */
    public static Function<Asked, Answer> tapNumberOf(String words) {
        return asked -> {
            Matcher line = Pattern.compile("(?m)^(\\d+) \\S+ \"" + Pattern.quote(words) + ".* tap")
                    .matcher(asked.lastText());
            return line.find()
                    ? Answer.call("I tap " + words + ".", "tap", "{'element':" + line.group(1) + "}")
                    : Answer.finish("failed", "No " + words + " in " + asked.lastText());
        };
    }

    @Override
    public void close() {
        model.close();
        bench.close();
    }
}
