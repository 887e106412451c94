package dev.pitwall.model.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Message;
import dev.pitwall.model.Model;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.ToolCall;
import dev.pitwall.model.Usage;
import dev.pitwall.model.http.ErrorAnswer;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.Endpoint;
import dev.pitwall.model.setup.ModelConfig;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/**
 * One attempt over Ollama's own protocol. Its imitation of OpenAI's cannot ask for a context, and silently drops the start
 * of a prompt that is longer than the default, which can be 4,096 tokens.
 */
final class OllamaModel implements Model {
    private static final long MIN_CONTEXT_TOKENS = 16_384;
    private static final int REPLY_TOKENS = 4096;
    private static final int TOKENS_A_PICTURE = 2048;

    /** Low on purpose: a screen's list is full of digits, which are a token each. */
    private static final int BYTES_A_TOKEN = 2;

    private static final ObjectReader EVENTS =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final ModelConfig config;
    private final Endpoint endpoint;
    private final Web web;
    private final AtomicLong context = new AtomicLong(MIN_CONTEXT_TOKENS);

    OllamaModel(ModelConfig config, Endpoint endpoint, Web web) {
        this.config = config;
        this.endpoint = endpoint;
        this.web = web;
    }

    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        // With these two off, a model whose own context is too short fails, rather than forgets its task.
        ObjectNode body = body(prompt).put("truncate", false).put("shift", false);
        body.putObject("options").put("num_ctx", contextFor(prompt));
        return reply(
                prompt,
                web.send(
                        config.key().authorize(Web.postJson(endpoint.at("/api/chat"), body)),
                        answer -> read(answer, listener),
                        config.timeout(),
                        scope));
    }

    /** Ollama loads the model again whenever the size changes, so it is a power of two, and only grows. */
    private long contextFor(Prompt prompt) {
        long needed = body(prompt.withoutPictures()).toString().getBytes(UTF_8).length / BYTES_A_TOKEN
                + TOKENS_A_PICTURE * prompt.pictureCount()
                + REPLY_TOKENS;
        return context.accumulateAndGet(2 * Long.highestOneBit(needed - 1), Math::max);
    }

    private ObjectNode body(Prompt prompt) {
        ObjectNode body = Json.object().put("model", config.model()).put("stream", true);
        for (Prompt.ToolDefinition tool : prompt.tools()) {
            body.withArrayProperty("tools").addObject().put("type", "function").set("function", Json.tree(tool));
        }
        ArrayNode messages = body.putArray("messages");
        messages.addObject().put("role", "system").put("content", prompt.system());
        prompt.messages().forEach(message -> write(message, messages.addObject()));
        return body;
    }

    private static void write(Message message, ObjectNode json) {
        if (message instanceof Message.User user) {
            json.put("role", "user").put("content", user.text());
            user.pictures().forEach(picture -> json.withArrayProperty("images").add(picture.base64()));
        } else if (message instanceof Message.ToolResult result) {
            json.put("role", "tool")
                    .put("content", result.text())
                    .put("tool_name", result.call().name())
                    .put("tool_call_id", result.call().id());
        } else if (message instanceof Message.Assistant said) {
            json.put("role", "assistant").put("content", said.text());
            if (said.reasoning() != null) {
                said.reasoning().ofReply().forEachEntry(json::set);
            }
            for (ToolCall call : said.calls()) {
                json.withArrayProperty("tool_calls")
                        .addObject()
                        .put("id", call.id())
                        .putObject("function")
                        .put("name", call.name())
                        .set("arguments", Json.read(call.arguments(), JsonNode.class));
            }
        }
    }

    /** Gives the events of a whole reply, the last of which has the counts. */
    private static List<JsonNode> read(InputStream answer, Listener listener) throws IOException {
        List<JsonNode> events = new ArrayList<>();
        try (JsonParser parser = EVENTS.createParser(answer)) {
            while (parser.nextToken() != null) {
                JsonNode event = EVENTS.readTree(parser);
                if (event.hasNonNull("error")) {
                    throw WebFailure.brokenOff(ErrorAnswer.detail(event.toString()));
                }
                if (!event.has("done")) {
                    throw WebFailure.unusable("the answer is not in Ollama's protocol");
                }
                events.add(event);
                String text = event.at("/message/content").asText("");
                if (!text.isEmpty()) {
                    listener.text(text);
                }
                if (event.path("done").asBoolean()) {
                    return events;
                }
            }
        } catch (JsonProcessingException notJson) {
            throw WebFailure.brokenOff(AnswerReader.DAMAGED);
        }
        throw WebFailure.brokenOff(AnswerReader.CUT_OFF);
    }

    private static Reply reply(Prompt prompt, List<JsonNode> events) {
        List<ToolCall> calls = events.stream()
                .flatMap(event -> event.at("/message/tool_calls").valueStream())
                .map(call -> ToolCall.of(
                        call.path("id").asText(""),
                        call.at("/function/name").asText(""),
                        call.at("/function/arguments") instanceof ObjectNode arguments ? arguments.toString() : ""))
                .toList();
        String thinking = joined(events, "/message/thinking");
        Message.Assistant said = new Message.Assistant(
                joined(events, "/message/content").strip(),
                calls,
                thinking.isEmpty() ? null : new Message.Reasoning(Json.object().put("thinking", thinking), List.of()));
        JsonNode last = events.get(events.size() - 1);
        Usage usage = new Usage(
                last.path("prompt_eval_count").asLong(), last.path("eval_count").asLong(), 0, false);
        return new Reply(
                said,
                usage.orEstimate(prompt, said),
                last.path("done_reason").asText().equals("length") ? Reply.Ending.TOO_LONG : Reply.Ending.COMPLETE);
    }

    private static String joined(List<JsonNode> events, String pointer) {
        return events.stream().map(event -> event.at(pointer).asText("")).collect(Collectors.joining());
    }
}
