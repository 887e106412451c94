package dev.pitwall.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** One request: standing instructions, the conversation so far, and the tools that the reply may call. */
public record Prompt(String system, List<Message> messages, List<ToolDefinition> tools) {
    /** A tool as a model sees it; {@code parameters} is the JSON Schema of an object. */
    public record ToolDefinition(String name, String description, JsonNode parameters) {}

    public long pictureCount() {
        return messages.stream()
                .mapToLong(message ->
                        message instanceof Message.User user ? user.pictures().size() : 0)
                .sum();
    }

    public boolean hasReasoning() {
        return messages.stream()
                .anyMatch(message -> message instanceof Message.Assistant said && said.reasoning() != null);
    }

    public Prompt withoutReasoning() {
        List<Message> plain = messages.stream()
                .map(message -> message instanceof Message.Assistant said
                        ? new Message.Assistant(said.text(), said.calls(), null)
                        : message)
                .toList();
        return new Prompt(system, plain, tools);
    }

    public Prompt withoutPictures() {
        List<Message> plain = messages.stream()
                .map(message -> message instanceof Message.User user ? new Message.User(user.text()) : message)
                .toList();
        return new Prompt(system, plain, tools);
    }
}
