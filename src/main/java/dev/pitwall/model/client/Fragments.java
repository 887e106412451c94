package dev.pitwall.model.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.pitwall.core.Json;
import dev.pitwall.model.http.WebFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts a JSON value together from the pieces that it was streamed in, without knowing what its fields mean. */
final class Fragments {
    private static final int MAX_DEPTH = 50;

    private Fragments() {}

    /** Objects are merged, arrays and texts are continued, and of other values the last stands. */
    static JsonNode join(List<? extends JsonNode> pieces) {
        return join(pieces, 0);
    }

    private static JsonNode join(List<? extends JsonNode> pieces, int depth) {
        if (depth > MAX_DEPTH) {
            throw WebFailure.brokenOff(AnswerReader.DAMAGED);
        }
        List<? extends JsonNode> given =
                pieces.stream().filter(piece -> !piece.isNull()).toList();
        if (given.isEmpty()) {
            return NullNode.getInstance();
        }
        JsonNode last = given.get(given.size() - 1);
        return switch (last.getNodeType()) {
            case OBJECT -> object(given, depth);
            case ARRAY -> array(given, depth);
            case STRING -> text(given);
            default -> last;
        };
    }

    private static JsonNode object(List<? extends JsonNode> pieces, int depth) {
        Map<String, List<JsonNode>> fields = new LinkedHashMap<>();
        for (JsonNode piece : pieces) {
            piece.forEachEntry((name, value) ->
                    fields.computeIfAbsent(name, first -> new ArrayList<>()).add(value));
        }
        ObjectNode whole = Json.object();
        fields.forEach((name, values) -> whole.set(name, join(values, depth + 1)));
        return whole;
    }

    /** A piece may begin with the rest of the element that the piece before it ended with. */
    private static JsonNode array(List<? extends JsonNode> pieces, int depth) {
        List<List<JsonNode>> elements = new ArrayList<>();
        for (JsonNode piece : pieces) {
            boolean mayContinue = !elements.isEmpty();
            for (JsonNode part : piece) {
                if (!mayContinue || !continues(elements.get(elements.size() - 1).get(0), part)) {
                    elements.add(new ArrayList<>());
                }
                elements.get(elements.size() - 1).add(part);
                mayContinue = false;
            }
        }
        ArrayNode whole = Json.MAPPER.createArrayNode();
        elements.forEach(parts -> whole.add(join(parts, depth + 1)));
        return whole;
    }

    private static boolean continues(JsonNode start, JsonNode part) {
        return start.isObject()
                && part.isObject()
                && Stream.of("index", "type", "id").allMatch(label -> {
                    String before = start.path(label).asText("");
                    String now = part.path(label).asText("");
                    return before.isEmpty() || now.isEmpty() || before.equals(now);
                });
    }

    /** The same text in every piece is a label, such as a type or a format. */
    private static JsonNode text(List<? extends JsonNode> pieces) {
        List<String> texts = pieces.stream()
                .map(JsonNode::asText)
                .filter(text -> !text.isEmpty())
                .toList();
        return TextNode.valueOf(texts.stream().distinct().count() == 1 ? texts.get(0) : String.join("", texts));
    }
}
