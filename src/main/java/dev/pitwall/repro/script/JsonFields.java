package dev.pitwall.repro.script;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** An object in a script, with its place there for the messages that refuse it. */
record JsonFields(JsonNode node, String place) {
    /** Refuses anything but an object with only these fields. */
    static JsonFields of(JsonNode node, String place, String... known) {
        JsonFields fields = new JsonFields(node, place);
        if (!node.isObject()) {
            throw fields.wrong("must be an object with " + String.join(", ", known) + ".");
        }
        List<String> names = List.of(known);
        node.fieldNames().forEachRemaining(name -> {
            if (!names.contains(name)) {
                throw fields.wrong("has the unknown field " + Json.write(StringUtils.abbreviate(name, 60)) + "."
                        + Spelling.suggest(name, names) + " Its fields are " + String.join(", ", names) + ".");
            }
        });
        return fields;
    }

    /** Some programs write 720 as 720.0. */
    static boolean isWhole(JsonNode value) {
        return value.canConvertToExactIntegral() && value.canConvertToInt();
    }

    Optional<JsonNode> find(String name) {
        return Optional.ofNullable(node.get(name)).filter(value -> !value.isNull());
    }

    Optional<String> text(String name) {
        return typed(name, value -> value.isTextual() && !value.asText().isEmpty(), "text that is not empty")
                .map(JsonNode::asText);
    }

    Optional<String> scalar(String name) {
        return typed(name, JsonNode::isValueNode, "text, a number, true or false")
                .map(JsonNode::asText);
    }

    Optional<Integer> count(String name, int max) {
        return typed(
                        name,
                        value -> isWhole(value) && value.asInt() >= 0 && value.asInt() <= max,
                        "a whole number from 0 to " + max)
                .map(JsonNode::asInt);
    }

    Optional<JsonNode> typed(String name, Predicate<JsonNode> fits, String wanted) {
        Optional<JsonNode> value = find(name);
        if (value.isPresent() && !fits.test(value.get())) {
            throw wrong("needs \"" + name + "\" to be " + wanted + ".");
        }
        return value;
    }

    PitwallException lacks(String name) {
        return wrong("lacks \"" + name + "\". Add it.");
    }

    PitwallException wrong(String problem) {
        return PitwallException.invalid(place + " " + problem);
    }
}
