package dev.pitwall.model.mock;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request that the mock model got. */
public record Asked(String path, Headers headers, JsonNode body) {
    public boolean isAnthropic() {
        return path.endsWith("/v1/messages");
    }

    public boolean isHub() {
        return path.endsWith("/llm/runtime/generate");
    }

    public boolean isResponses() {
        return path.endsWith("/v1/responses");
    }

    public boolean isOllama() {
        return path.equals("/api/chat");
    }

    public JsonNode messages() {
        return body.path(isHub() ? "inputs" : isResponses() ? "input" : "messages");
    }

    /** All the text of the request, without its pictures. */
    public String text() {
        return text(body.path("system")) + text(body.path("instructions")) + text(messages());
    }

    /** The text of the last message: for the agent, the present screen. */
    public String lastText() {
        return text(messages().get(messages().size() - 1));
    }

    public List<String> toolNames() {
        return body.path("tools")
                .valueStream()
                .map(tool -> (isAnthropic() || isResponses() ? tool : tool.path("function"))
                        .path("name")
                        .asText())
                .toList();
    }

    public long pictures() {
        if (isOllama()) {
            return messages().findValues("images").stream()
                    .mapToLong(JsonNode::size)
                    .sum();
        }
        return messages().findValuesAsText("type").stream()
                .filter(type -> type.contains("image"))
                .count();
    }

    private static String text(JsonNode node) {
        if (node.isTextual()) {
            return node.asText() + "\n";
        }
        Stream<JsonNode> parts = node.isObject()
                ? Stream.of(node.path("text"), node.path("content"), node.path("output"))
                : node.valueStream();
        return parts.map(Asked::text).collect(Collectors.joining());
    }
}
