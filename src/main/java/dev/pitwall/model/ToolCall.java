package dev.pitwall.model;

import java.util.UUID;

/** A call that a model asked for. {@code arguments} is as the model wrote it, so it may not be JSON. */
public record ToolCall(String id, String name, String arguments) {
    /** Some local servers give a call no id, and nothing for a call without arguments. */
    public static ToolCall of(String id, String name, String arguments) {
        return new ToolCall(
                id.isEmpty() ? "call_" + UUID.randomUUID().toString().substring(0, 8) : id,
                name,
                arguments.isBlank() ? "{}" : arguments);
    }
}
