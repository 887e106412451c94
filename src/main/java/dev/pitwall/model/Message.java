package dev.pitwall.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One turn of a conversation. */
public sealed interface Message {
    /** What Pitwall or a person says. */
    record User(String text, List<Picture> pictures) implements Message {
        public User(String text) {
            this(text, List.of());
        }
    }

    /** What the model said. Each of its calls must be followed by a {@link ToolResult}. */
    record Assistant(
            String text, List<ToolCall> calls, @Nullable Reasoning reasoning) implements Message {
        public Assistant(String text) {
            this(text, List.of(), null);
        }
    }

    /** What came of a call. */
    record ToolResult(ToolCall call, String text, boolean failed) implements Message {}

    /**
     * The thinking, signatures and whatever else a provider attached to a reply, as it wrote them. They go back with
     * the reply, and only the client that read them knows their shape.
     *
     * @param ofCalls what came on each call, in the calls' order
     */
    record Reasoning(JsonNode ofReply, List<JsonNode> ofCalls) {
        public JsonNode ofCall(int index) {
            return index < ofCalls.size() ? ofCalls.get(index) : MissingNode.getInstance();
        }
    }
}
