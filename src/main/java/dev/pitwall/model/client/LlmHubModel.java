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
import dev.pitwall.model.Usage;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.ModelConfig;
import dev.pitwall.model.setup.SicoEndpoint;
import java.util.List;
import java.util.stream.Collectors;

/** Sico's LLM Hub, which is asked for plain text in one piece. */
record LlmHubModel(ModelConfig config, SicoEndpoint hub, Web web) implements Model {
    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        JsonNode answer = web.json(
                hub.identify(Web.postJson(hub.service("llm/runtime/generate"), body(prompt))), config.timeout(), scope);
        JsonNode data = SicoEndpoint.data(answer);
        if (!data.has("outputs")) {
            throw WebFailure.unusable("the answer is not in LLM Hub's protocol");
        }
        String text = data.path("outputs")
                .valueStream()
                .filter(output -> output.path("type").asText("text").equals("text"))
                .map(output -> output.path("text").asText(""))
                .collect(Collectors.joining("\n"));
        listener.text(text);
        Message.Assistant said = new Message.Assistant(text);
        Usage counted = new Usage(
                data.at("/usage/promptTokens").asLong(),
                data.at("/usage/completionTokens").asLong(),
                0,
                false);
        return new Reply(said, counted.orEstimate(prompt, said), Reply.Ending.COMPLETE);
    }

    private ObjectNode body(Prompt prompt) {
        ObjectNode body = Json.object().put("model", config.model());
        ArrayNode inputs = body.putArray("inputs");

        for (Message message : prompt.messages()) {
            if (message instanceof Message.User user) {
                // The hub documents no system role among its inputs.
                String preamble = inputs.isEmpty() ? prompt.system() + "\n\n" : "";
                addTurn(inputs, "user", preamble + user.text(), user.pictures());
            } else if (message instanceof Message.Assistant said) {
                addTurn(inputs, "assistant", said.text(), List.of());
            }
        }
        return body;
    }

    private static void addTurn(ArrayNode inputs, String role, String text, List<Picture> pictures) {
        ArrayNode content = inputs.addObject().put("role", role).putArray("content");
        content.addObject().put("type", "text").put("text", text);
        for (Picture picture : pictures) {
            content.addObject()
                    .put("type", "image")
                    .put("imageBase64", picture.base64())
                    .put("mediaType", picture.mediaType());
        }
    }
}
