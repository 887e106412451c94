package dev.pitwall.model.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Json;
import dev.pitwall.model.Message;
import dev.pitwall.model.Prompt;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Carries what providers attach to their replies past LangChain4j, which drops signatures on calls, thinking with no
 * text, and every field that it does not know. It serves one request.
 */
abstract sealed class ReasoningRelay {
    /** Hears one event of the answer, or the whole of it. */
    abstract void hear(JsonNode event);

    abstract Optional<Message.Reasoning> heard();

    abstract void attach(Message.Reasoning reasoning, ObjectNode message);

    /** Gives each earlier reply in the library's request what came with it. */
    String restore(Prompt prompt, String request) {
        if (!prompt.hasReasoning()) {
            return request;
        }
        JsonNode body = Json.read(request, JsonNode.class);
        Iterator<JsonNode> written = body.path("messages")
                .valueStream()
                .filter(message -> message.path("role").asText().equals("assistant"))
                .iterator();
        for (Message message : prompt.messages()) {
            if (message instanceof Message.Assistant said
                    && written.next() instanceof ObjectNode json
                    && said.reasoning() != null) {
                attach(said.reasoning(), json);
            }
        }
        return body.toString();
    }

    /** In Chat Completions they are further fields, of the message or of a call. */
    static final class Fields extends ReasoningRelay {
        private static final String CALLS = "tool_calls";
        private static final Set<String> OF_EVERY_MESSAGE =
                Set.of("role", "content", "refusal", "annotations", "function_call", CALLS);
        private static final Set<String> OF_EVERY_CALL = Set.of("index", "id", "type", "function");

        private final List<JsonNode> pieces = new ArrayList<>();

        @Override
        void hear(JsonNode event) {
            JsonNode choice = event.at("/choices/0");
            if (choice.path(choice.has("delta") ? "delta" : "message") instanceof ObjectNode piece) {
                pieces.add(piece);
            }
        }

        @Override
        Optional<Message.Reasoning> heard() {
            JsonNode message = Fragments.join(pieces);
            JsonNode ofReply = beyond(OF_EVERY_MESSAGE, message);
            List<JsonNode> ofCalls = message.path(CALLS)
                    .valueStream()
                    .map(call -> beyond(OF_EVERY_CALL, call))
                    .toList();
            return ofReply.isEmpty() && ofCalls.stream().allMatch(JsonNode::isEmpty)
                    ? Optional.empty()
                    : Optional.of(new Message.Reasoning(ofReply, ofCalls));
        }

        @Override
        void attach(Message.Reasoning reasoning, ObjectNode message) {
            reasoning.ofReply().forEachEntry(message::set);
            for (int i = 0; i < message.path(CALLS).size(); i++) {
                if (message.path(CALLS).path(i) instanceof ObjectNode call) {
                    reasoning.ofCall(i).forEachEntry(call::set);
                }
            }
        }

        private static JsonNode beyond(Set<String> standard, JsonNode json) {
            ObjectNode further = Json.object();
            json.forEachEntry((name, value) -> {
                if (!standard.contains(name) && !value.isNull()) {
                    further.set(name, value);
                }
            });
            return further;
        }
    }

    /** In Anthropic's protocol they are further blocks, ahead of the text and the calls. */
    static final class Blocks extends ReasoningRelay {
        private static final Set<String> OF_EVERY_MESSAGE = Set.of("text", "tool_use");

        private final List<List<JsonNode>> blocks = new ArrayList<>();

        @Override
        void hear(JsonNode event) {
            event.path("content").forEach(this::begin);
            if (event.has("content_block")) {
                begin(event.path("content_block"));
            } else if (event.has("index") && event.path("delta") instanceof ObjectNode delta && !blocks.isEmpty()) {
                blocks.get(blocks.size() - 1).add(delta.deepCopy().without("type"));
            }
        }

        @Override
        Optional<Message.Reasoning> heard() {
            ArrayNode further = Json.MAPPER.createArrayNode();
            blocks.stream()
                    .filter(pieces -> !OF_EVERY_MESSAGE.contains(
                            pieces.get(0).path("type").asText()))
                    .forEach(pieces -> further.add(Fragments.join(pieces)));
            return further.isEmpty() ? Optional.empty() : Optional.of(new Message.Reasoning(further, List.of()));
        }

        @Override
        void attach(Message.Reasoning reasoning, ObjectNode message) {
            JsonNode own = message.path("content");
            ArrayNode content = message.putArray("content");
            reasoning.ofReply().forEach(content::add);
            own.forEach(content::add);
        }

        private void begin(JsonNode block) {
            blocks.add(new ArrayList<>(List.of(block)));
        }
    }
}
