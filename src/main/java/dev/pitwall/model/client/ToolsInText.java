package dev.pitwall.model.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.model.EmbeddedJson;
import dev.pitwall.model.Message;
import dev.pitwall.model.Model;
import dev.pitwall.model.Picture;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives tools to a model that has no tool calls, by describing them and reading its choice from JSON in its text. */
record ToolsInText(Model plain) implements Model {
    private static final String HOW_TO_CALL = """


            To call a tool, end your reply with one JSON object: {"tool": "NAME", "args": {…}}
            The tools, each with the JSON Schema of its args:
            """;

    private static final String ASKED_FOR = "tool";

    /** Open models often fall back on the words of the format that they were trained on. */
    private static final List<String> NAME_FIELDS = List.of(ASKED_FOR, "name", "action");

    private static final List<String> ARGUMENT_FIELDS = List.of("args", "arguments", "parameters");

    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        if (prompt.tools().isEmpty()) {
            return plain.ask(prompt, listener, scope);
        }
        String tools = prompt.tools().stream()
                .map(tool -> "- " + tool.name() + ": " + tool.description() + " " + tool.parameters())
                .collect(Collectors.joining("\n"));
        Prompt spelledOut = new Prompt(prompt.system() + HOW_TO_CALL + tools, inText(prompt.messages()), List.of());
        Reply reply = plain.ask(spelledOut, listener, scope);
        return NAME_FIELDS.stream()
                .flatMap(field -> EmbeddedJson.find(reply.message().text(), field)
                        .filter(json -> field.equals(ASKED_FOR)
                                || isOffered(json.object().path(field).asText(), prompt))
                        .map(json -> calling(json, field, reply.message()))
                        .stream())
                .findFirst()
                .map(said -> new Reply(said, reply.usage(), reply.ending()))
                .orElse(reply);
    }

    private static boolean isOffered(String name, Prompt prompt) {
        return prompt.tools().stream().anyMatch(tool -> tool.name().equals(name));
    }

    /** The arguments may be an object, that object in a string, or fields beside the name. */
    private static Message.Assistant calling(EmbeddedJson json, String nameField, Message.Assistant said) {
        ObjectNode call = json.object();
        String name = call.remove(nameField).asText();
        String thought = json.prose().isEmpty() ? call.path("thought").asText("") : json.prose();
        call.remove("thought");
        JsonNode arguments = ARGUMENT_FIELDS.stream()
                .filter(call::has)
                .map(call::path)
                .findFirst()
                .orElse(call);
        String written = arguments.isContainerNode() ? arguments.toString() : arguments.asText("{}");
        return new Message.Assistant(thought, List.of(new ToolCall("text", name, written)), said.reasoning());
    }

    /** Many open models' chat templates insist that the two roles alternate, so neighbouring user turns are joined. */
    private static List<Message> inText(List<Message> messages) {
        List<Message> turns = new ArrayList<>();
        for (Message message : messages) {
            Message turn = inText(message);
            int last = turns.size() - 1;
            if (last >= 0 && turns.get(last) instanceof Message.User before && turn instanceof Message.User after) {
                List<Picture> pictures = Stream.concat(before.pictures().stream(), after.pictures().stream())
                        .toList();
                turns.set(last, new Message.User(before.text() + "\n\n" + after.text(), pictures));
            } else {
                turns.add(turn);
            }
        }
        return turns;
    }

    private static Message inText(Message message) {
        if (message instanceof Message.ToolResult result) {
            return new Message.User(result.call().name() + (result.failed() ? " failed: " : " gave: ") + result.text());
        }
        if (message instanceof Message.Assistant said) {
            String calls = said.calls().stream()
                    .map(call -> "\n{\"tool\": " + Json.write(call.name()) + ", \"args\": " + call.arguments() + "}")
                    .collect(Collectors.joining());
            return new Message.Assistant((said.text() + calls).strip(), List.of(), said.reasoning());
        }
        return message;
    }
}
