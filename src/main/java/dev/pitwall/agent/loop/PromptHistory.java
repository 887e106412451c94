package dev.pitwall.agent.loop;

import dev.pitwall.core.Excerpts;
import dev.pitwall.model.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the model is reminded of. It is bounded: the last exchanges, an outline of the whole run, and no old screen. */
final class PromptHistory {
    static final int EXCHANGES_KEPT = 12;

    private static final int RESULTS_KEPT_WHOLE = 3;
    private static final int OLD_RESULT_LENGTH = 400;
    private static final int THOUGHT_LENGTH = 1000;
    private static final int OUTLINE_LINES = 10;
    private static final int LINE_LENGTH = 140;
    private static final int CORRECTIONS_KEPT = 20;

    private final String brief;
    private final Deque<String> corrections = new ArrayDeque<>();
    private final Deque<Exchange> exchanges = new ArrayDeque<>();
    private final Map<String, Integer> tally = new TreeMap<>();
    private final List<String> milestones = new ArrayList<>();

    /** One step: the model's call, and what came of it. */
    record Exchange(int step, ChosenCall choice, String result, boolean failed, boolean progressed) {}

    PromptHistory(String brief) {
        this.brief = brief;
    }

    void correct(String text) {
        corrections.add(text);
        if (corrections.size() > CORRECTIONS_KEPT) {
            corrections.remove();
        }
    }

    void add(Exchange exchange) {
        tally.merge(exchange.failed() ? "failed" : exchange.choice().tool(), 1, Integer::sum);
        if (exchange.progressed()) {
            milestones.add(line(exchange));
        }
        exchanges.add(exchange);
        if (exchanges.size() > EXCHANGES_KEPT) {
            exchanges.remove();
        }
    }

    /** The task and a person's corrections to it. */
    String orders() {
        return corrections.isEmpty()
                ? brief
                : brief + "\n\nThe engineer has since added this, which outranks the above:\n- "
                        + String.join("\n- ", corrections);
    }

    /** What changes at every step comes last, so that a provider can cache the rest. */
    List<Message> messages(Message.User now) {
        if (exchanges.isEmpty()) {
            return List.of(new Message.User(orders() + "\n\n" + now.text(), now.pictures()));
        }
        List<Message> messages = new ArrayList<>(List.of(new Message.User(orders())));
        int newer = exchanges.size();
        for (Exchange exchange : exchanges) {
            ChosenCall choice = exchange.choice();
            String result = --newer < RESULTS_KEPT_WHOLE
                    ? exchange.result()
                    : Excerpts.clip(exchange.result(), OLD_RESULT_LENGTH);
            messages.add(new Message.Assistant(
                    Excerpts.clip(choice.thought(), THOUGHT_LENGTH), List.of(choice.call()), choice.reasoning()));
            messages.add(new Message.ToolResult(choice.call(), result, exchange.failed()));
        }
        messages.add(new Message.User(outline() + now.text(), now.pictures()));
        return messages;
    }

    /** The run in lines of text, for the reflector. */
    String recap() {
        return outline()
                + exchanges.stream()
                        .map(exchange -> line(exchange) + " → " + Excerpts.line(exchange.result(), OLD_RESULT_LENGTH))
                        .collect(Collectors.joining("\n"));
    }

    /** Steps that made progress, spread evenly over the run, from when the exchanges are about to be forgotten. */
    private String outline() {
        if (exchanges.size() < EXCHANGES_KEPT) {
            return "";
        }
        int count = Math.min(OUTLINE_LINES, milestones.size());
        String calls = tally.entrySet().stream()
                .map(tool -> tool.getValue() + " " + tool.getKey())
                .collect(Collectors.joining(", "));
        return IntStream.range(0, count)
                .mapToObj(i -> milestones.get(i * milestones.size() / count))
                .collect(Collectors.joining("\n", "Summary of the run so far (" + calls + "):\n", "\n\n"));
    }

    private static String line(Exchange exchange) {
        return Excerpts.line(
                exchange.step() + ". " + exchange.choice().summary() + ": "
                        + exchange.choice().thought(),
                LINE_LENGTH);
    }
}
