package dev.pitwall.agent.loop;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.agent.AgentEvent;
import dev.pitwall.agent.Outcome.Ending;
import dev.pitwall.agent.Task;
import dev.pitwall.agent.act.OfferedTools;
import dev.pitwall.agent.observe.NumberedElements;
import dev.pitwall.agent.observe.ScreenObservation;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Excerpts;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Message;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.ToolCall;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Gets the next action from the model, correcting a reply that cannot be used. */
record ActionChooser(
        Task task, ModelSession modelSession, PromptHistory history, OfferedTools tools, Consumer<AgentEvent> events) {
    private static final int ATTEMPTS = 3;
    private static final int SUMMARY_LENGTH = 120;
    private static final int MAX_TEXT_LENGTH = 50_000;
    private static final int MAX_ARGUMENT_DEPTH = 20;

    Decision decide(int step, ScreenObservation observation, Message.User turn, Scope scope) {
        String correction = "";
        for (int attempt = 1; ; attempt++) {
            Message.User now = new Message.User(turn.text() + correction, turn.pictures());
            Reply reply = modelSession.ask(
                    step,
                    new Prompt(SystemPrompts.system(task.kind()), history.messages(now), tools.definitions()),
                    scope);
            try {
                return read(reply, observation);
            } catch (PitwallException unusable) {
                if (attempt == ATTEMPTS) {
                    return new EndReason(
                            Ending.STUCK,
                            "The model gave " + ATTEMPTS + " unusable replies in a row. " + unusable.getMessage()
                                    + " Try a more capable model.");
                }
                events.accept(new AgentEvent.Noted(
                        "The model's reply could not be used, so it is asked again. " + unusable.getMessage()));
                correction = "\n\nYour last reply could not be used. " + unusable.getMessage()
                        + " Call exactly one of: "
                        + tools.definitions().stream()
                                .map(Prompt.ToolDefinition::name)
                                .collect(Collectors.joining(", "))
                        + ".";
            }
        }
    }

    private Decision read(Reply reply, ScreenObservation observation) {
        Message.Assistant said = reply.message();
        if (reply.ending() == Reply.Ending.REFUSED) {
            return EndReason.refused(reply);
        }
        if (reply.ending() == Reply.Ending.TOO_LONG
                || said.text().length() > MAX_TEXT_LENGTH
                || said.calls().stream().anyMatch(call -> call.arguments().length() > MAX_TEXT_LENGTH)) {
            throw PitwallException.invalid("It ran past the limit on a reply's length.");
        }
        if (said.calls().isEmpty()) {
            boolean brokenCall = said.text().contains("\"tool\"");
            if (task.kind() == Task.Kind.TEST || said.text().isBlank() || brokenCall) {
                throw PitwallException.invalid("It had no well-formed tool call"
                        + (said.text().isBlank()
                                ? "."
                                : ", only: " + Json.write(Excerpts.line(said.text(), 200)) + "."));
            }
            return new EndReason(Ending.ANSWERED, said.text());
        }
        // Any later call was chosen without seeing what the first did.
        ToolCall call = said.calls().get(0);
        if (!tools.knows(call.name())) {
            throw PitwallException.invalid(
                    "It called the unknown tool " + Json.write(Excerpts.line(call.name(), 60)) + ".");
        }
        if (!(Json.parse(call.arguments(), "The arguments of " + call.name(), ErrorCode.ARGS_INVALID)
                instanceof ObjectNode args)) {
            throw PitwallException.invalid("The arguments of " + call.name() + " were not a JSON object.");
        }
        if (isDeeperThan(MAX_ARGUMENT_DEPTH, args)) {
            throw PitwallException.invalid(
                    "The arguments of " + call.name() + " were nested over " + MAX_ARGUMENT_DEPTH + " deep.");
        }
        if (call.name().equals(OfferedTools.FINISH)
                && !args.path("status").asText().matches("(?i)completed|failed")) {
            throw PitwallException.invalid("The status of finish must be \"completed\" or \"failed\".");
        }
        return new ChosenCall(said.text(), call, args, summary(call.name(), args, observation), said.reasoning());
    }

    private static boolean isDeeperThan(int levels, JsonNode json) {
        return levels < 0 || json.valueStream().anyMatch(inner -> isDeeperThan(levels - 1, inner));
    }

    private static String summary(String tool, ObjectNode args, ScreenObservation observation) {
        if (tool.equals(OfferedTools.FINISH)) {
            return tool + " " + args.path("status").asText();
        }
        String values = observation
                .elements()
                .find(args.path(OfferedTools.ELEMENT).asInt())
                .map(item -> "\""
                        + StringUtils.defaultIfEmpty(
                                NumberedElements.label(item), item.element().shortId()) + "\"")
                .orElseGet(() -> args.valueStream()
                        .filter(value -> !value.isNull())
                        .map(JsonNode::toString)
                        .collect(Collectors.joining(" ")));
        return Excerpts.line(tool + " " + values, SUMMARY_LENGTH);
    }
}
