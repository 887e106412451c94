package dev.pitwall.model.mock;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the providers' documentation says that they turn away. */
final class ProtocolRules {
    private ProtocolRules() {}

    static Optional<Answer> breach(Asked asked, List<String> models) {
        if (asked.isHub()) {
            return Optional.empty();
        }
        boolean chatCompletions = asked.path().endsWith("/v1/chat/completions");
        if (!(chatCompletions || asked.isAnthropic() || asked.isResponses() || asked.isOllama())) {
            return Optional.of(Answer.error(404, "Not found"));
        }
        String key = asked.headers().getFirst(asked.isAnthropic() ? "x-api-key" : "Authorization");
        if (!((asked.isAnthropic() ? "" : "Bearer ") + MockModel.KEY).equals(key)) {
            return Optional.of(Answer.error(401, "Incorrect API key provided: " + key));
        }
        String model = asked.body().path("model").asText();
        if (!models.isEmpty() && !models.contains(model)) {
            return Optional.of(Answer.error(404, "Not found the model " + model + " or Permission denied"));
        }
        if (chatCompletions && model.startsWith("gpt-5.6") && !asked.toolNames().isEmpty()) {
            return Optional.of(Answer.error(
                    400,
                    "Function tools with reasoning_effort are not supported for " + model + " in /v1/chat/completions."
                            + " To use function tools, use /v1/responses or set reasoning_effort to 'none'."));
        }
        if (asked.isResponses()) {
            return responsesFault(asked).map(fault -> Answer.error(400, fault));
        }
        if (asked.isOllama()) {
            return ollamaFault(asked).map(fault -> Answer.error(400, fault));
        }
        if (asked.isAnthropic()
                && !(asked.headers().containsKey("anthropic-version")
                        && asked.body().has("max_tokens"))) {
            return Optional.of(Answer.error(400, "anthropic-version and max_tokens are required"));
        }
        return conversationFault(asked).map(fault -> Answer.error(400, fault));
    }

    static Answer.Raw listing(Asked asked, List<String> models) {
        boolean ollama = asked.path().equals("/api/tags");
        if (!ollama && !asked.path().equals("/v1/models")) {
            return Answer.error(404, "Not found");
        }
        boolean known = asked.headers().containsKey("anthropic-version")
                ? MockModel.KEY.equals(asked.headers().getFirst("x-api-key"))
                : ("Bearer " + MockModel.KEY).equals(asked.headers().getFirst("Authorization"));
        List<Map<String, String>> entries = models.stream()
                .map(name -> Map.of(ollama ? "name" : "id", name))
                .toList();
        return known
                ? new Answer.Raw(200, Map.of(), Json.write(Map.of(ollama ? "models" : "data", entries)))
                : Answer.error(401, "Incorrect API key provided");
    }

    private static Optional<String> responsesFault(Asked asked) {
        if (asked.body().path("model").asText().startsWith("gpt-4")
                && asked.body().has("include")) {
            return Optional.of("Encrypted content is not supported with this model.");
        }
        Set<String> unanswered = new HashSet<>();
        boolean afterReasoning = false;
        for (JsonNode item : asked.messages()) {
            String type = item.path("type").asText();
            if (afterReasoning && !item.has("id")) {
                return Optional.of("An item of type 'reasoning' was provided without its required following item.");
            }
            afterReasoning = type.equals("reasoning");
            if (afterReasoning && !item.hasNonNull("encrypted_content")) {
                return Optional.of("Items are not persisted when `store` is set to false.");
            }
            if (type.equals("function_call")) {
                unanswered.add(item.path("call_id").asText());
            } else if (type.equals("function_call_output")
                    && !unanswered.remove(item.path("call_id").asText())) {
                return Optional.of("No tool call found for function call output");
            }
        }
        return unanswered.isEmpty() ? Optional.empty() : Optional.of("No tool output found for function call");
    }

    /** Ollama itself cuts a prompt that is too long in silence, unless it is told not to. */
    private static Optional<String> ollamaFault(Asked asked) {
        if (!asked.messages().findValues("arguments").stream().allMatch(JsonNode::isObject)) {
            return Optional.of("cannot unmarshal string into Go struct field ToolCallFunction.arguments");
        }
        long tokens = (asked.text() + asked.body().path("tools")).getBytes(UTF_8).length / 3 + 768 * asked.pictures();
        return tokens > asked.body().at("/options/num_ctx").asInt(4096)
                ? Optional.of("the prompt is longer than the context length currently available to the model")
                : Optional.empty();
    }

    private static Optional<String> conversationFault(Asked asked) {
        Set<String> unanswered = new HashSet<>();
        for (JsonNode message : asked.messages()) {
            List<String> answers = message.findValuesAsText(asked.isAnthropic() ? "tool_use_id" : "tool_call_id");
            if (!unanswered.containsAll(answers) || (answers.isEmpty() && !unanswered.isEmpty())) {
                return Optional.of("each tool call must be followed at once by its result");
            }
            answers.forEach(unanswered::remove);
            message.path("tool_calls")
                    .forEach(call -> unanswered.add(call.path("id").asText()));
            for (JsonNode block : message.path("content")) {
                if (block.path("type").asText().equals("tool_use")) {
                    unanswered.add(block.path("id").asText());
                    if (!block.path("input").isObject()
                            || !block.path("name").asText().matches("[\\w-]{1,64}")) {
                        return Optional.of("tool_use needs a valid name, and an object as its input");
                    }
                }
            }
            if (!message.has("tool_calls")
                    && message.path("content").isEmpty()
                    && message.path("content").asText("").isBlank()) {
                return Optional.of("a message must have content");
            }
        }
        return unanswered.isEmpty() ? Optional.empty() : Optional.of("a tool call has no result");
    }
}
