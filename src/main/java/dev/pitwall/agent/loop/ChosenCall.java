package dev.pitwall.agent.loop;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.model.Message;
import dev.pitwall.model.ToolCall;
import org.jspecify.annotations.Nullable;

/**
 * A well-formed call from the model.
 *
 * @param summary the call in a few words, which still make sense once the screen's numbers have changed
 */
record ChosenCall(String thought, ToolCall call, ObjectNode args, String summary, Message.@Nullable Reasoning reasoning)
        implements Decision {
    String tool() {
        return call.name();
    }
}
