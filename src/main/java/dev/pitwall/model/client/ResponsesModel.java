package dev.pitwall.model.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Message;
import dev.pitwall.model.Model;
import dev.pitwall.model.Picture;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.ToolCall;
import dev.pitwall.model.Usage;
import dev.pitwall.model.http.ErrorAnswer;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.Endpoint;
import dev.pitwall.model.setup.ModelConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One attempt over OpenAI's Responses API. OpenAI is asked to store nothing, so reasoning travels in the requests,
 * encrypted. LangChain4j's client for it drops refusals, a message's phase, and every reasoning item but the first.
 */
final class ResponsesModel implements Model {
    /** What a model that does not reason answers when it is asked for its reasoning. */
    private static final String NO_REASONING = "Encrypted content is not supported";

    private static final String CALL = "function_call";

    private final ModelConfig config;
    private final Endpoint endpoint;
    private final Web web;
    private volatile boolean reasons = true;

    ResponsesModel(ModelConfig config, Endpoint endpoint, Web web) {
        this.config = config;
        this.endpoint = endpoint;
        this.web = web;
    }

    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        try {
            return reply(prompt, send(prompt, listener, scope));
        } catch (WebFailure failure) {
            if (!reasons || !failure.getMessage().contains(NO_REASONING)) {
                throw failure;
            }
            reasons = false;
            return ask(prompt, listener, scope);
        }
    }

    /** Gives the whole response, which the last event of a stream holds. */
    private JsonNode send(Prompt prompt, Listener listener, Scope scope) {
        List<JsonNode> whole = new ArrayList<>();
        AnswerReader answer = new AnswerReader(event -> {
            switch (event.path("type").asText()) {
                case "response.output_text.delta" ->
                    listener.text(event.path("delta").asText());
                case "response.completed", "response.incomplete" -> whole.add(event.path("response"));
                case "response.failed" ->
                    throw WebFailure.brokenOff(
                            ErrorAnswer.detail(event.path("response").toString()));
                case "error" -> throw WebFailure.brokenOff(ErrorAnswer.detail(event.toString()));
                case "" -> whole.add(event);
                default -> {}
            }
        });
        web.send(
                config.key().authorize(Web.postJson(endpoint.at("/responses"), body(prompt))),
                answer::read,
                config.timeout(),
                scope);
        if (whole.isEmpty()) {
            throw WebFailure.brokenOff(AnswerReader.CUT_OFF);
        }
        JsonNode response = whole.get(0);
        if (!response.path("output").isArray()) {
            throw WebFailure.unusable("the answer is not in the protocol of OpenAI's Responses API");
        }
        if (answer.inOnePiece().isPresent()) {
            listener.text(words(response, "text"));
        }
        return response;
    }

    private ObjectNode body(Prompt prompt) {
        ObjectNode body = Json.object()
                .put("model", config.model())
                .put("instructions", prompt.system())
                .put("stream", true)
                .put("store", false);
        if (reasons) {
            body.putArray("include").add("reasoning.encrypted_content");
        }
        for (Prompt.ToolDefinition tool : prompt.tools()) {
            // Unless told otherwise, this API makes every argument required, and the model invents the optional ones.
            body.withArrayProperty("tools")
                    .addObject()
                    .put("type", "function")
                    .put("name", tool.name())
                    .put("description", tool.description())
                    .put("strict", false)
                    .set("parameters", tool.parameters());
        }
        ArrayNode input = body.putArray("input");
        for (Message message : prompt.messages()) {
            if (message instanceof Message.User user) {
                addUser(input, user);
            } else if (message instanceof Message.Assistant said) {
                addAssistant(input, said);
            } else if (message instanceof Message.ToolResult result) {
                input.addObject()
                        .put("type", "function_call_output")
                        .put("call_id", result.call().id())
                        .put("output", result.text());
            }
        }
        return body;
    }

    private static void addUser(ArrayNode input, Message.User user) {
        ArrayNode content = input.addObject().put("role", "user").putArray("content");
        content.addObject().put("type", "input_text").put("text", user.text());
        for (Picture picture : user.pictures()) {
            content.addObject()
                    .put("type", "input_image")
                    .put("image_url", "data:" + picture.mediaType() + ";base64," + picture.base64());
        }
    }

    /** A reasoning item is valid only ahead of the item that it led to, so all go back with their ids, or none does. */
    private static void addAssistant(ArrayNode input, Message.Assistant said) {
        Message.Reasoning reasoning = said.reasoning();
        if (reasoning != null) {
            reasoning.ofReply().forEach(input::add);
        } else if (!said.text().isEmpty()) {
            input.addObject().put("role", "assistant").put("content", said.text());
        }
        for (int i = 0; i < said.calls().size(); i++) {
            ToolCall call = said.calls().get(i);
            ObjectNode item = input.addObject()
                    .put("type", CALL)
                    .put("call_id", call.id())
                    .put("name", call.name())
                    .put("arguments", call.arguments());
            if (reasoning != null) {
                reasoning.ofCall(i).forEachEntry(item::set);
            }
        }
    }

    private static Reply reply(Prompt prompt, JsonNode response) {
        ArrayNode ahead = Json.MAPPER.createArrayNode();
        List<ToolCall> calls = new ArrayList<>();
        List<JsonNode> ids = new ArrayList<>();
        for (JsonNode item : response.path("output")) {
            if (item instanceof ObjectNode call && call.path("type").asText().equals(CALL)) {
                calls.add(ToolCall.of(
                        call.path("call_id").asText(""),
                        call.path("name").asText(""),
                        call.path("arguments").asText("")));
                ids.add(call.deepCopy().retain("id"));
            } else if (calls.isEmpty()) {
                ahead.add(item);
            }
        }
        String refusal = words(response, "refusal");
        Message.Assistant said = new Message.Assistant(
                (words(response, "text") + refusal).strip(),
                calls,
                ahead.isEmpty() ? null : new Message.Reasoning(ahead, ids));
        Reply.Ending ending = Reply.Ending.COMPLETE;
        if (!refusal.isEmpty()
                || response.at("/incomplete_details/reason").asText().equals("content_filter")) {
            ending = Reply.Ending.REFUSED;
        } else if (response.path("status").asText().equals("incomplete")) {
            ending = Reply.Ending.TOO_LONG;
        }
        Usage usage = new Usage(
                response.at("/usage/input_tokens").asLong(),
                response.at("/usage/output_tokens").asLong(),
                response.at("/usage/input_tokens_details/cached_tokens").asLong(),
                false);
        return new Reply(said, usage.orEstimate(prompt, said), ending);
    }

    private static String words(JsonNode response, String field) {
        return response.path("output")
                .valueStream()
                .filter(item -> item.path("type").asText().equals("message"))
                .flatMap(message -> message.path("content").valueStream())
                .map(part -> part.path(field).asText(""))
                .collect(Collectors.joining());
    }
}
