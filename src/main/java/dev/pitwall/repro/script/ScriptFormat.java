package dev.pitwall.repro.script;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Secrets;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Selector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Scripts as JSON. What is wrong with one is {@code ARGS_INVALID}, and the message names the place. */
public final class ScriptFormat {
    /** The newest. A script is written in the oldest version that can hold it, so that older Pitwalls read it if they can. */
    public static final int VERSION = 2;

    public static final int MAX_BYTES = 1 << 20;
    public static final int MAX_STEPS = 2_000;
    private static final int MAX_WAIT_MS = 600_000;
    private static final int MAX_NUMBER = 100_000;

    private ScriptFormat() {}

    public static Script read(Path file) {
        try {
            return parse(HostFiles.readText(file, MAX_BYTES), file.toString());
        } catch (PitwallException e) {
            throw e.code() == ErrorCode.FILE_INVALID ? PitwallException.invalid(e.getMessage()) : e;
        }
    }

    /** Checks the script's shape. Whether its tools exist and take those arguments is checked when it is to run. */
    public static Script parse(String json, String source) {
        JsonNode tree = Json.parse(json, source, ErrorCode.ARGS_INVALID);
        try {
            return script(tree);
        } catch (PitwallException e) {
            throw new PitwallException(ErrorCode.ARGS_INVALID, source + ": " + e.getMessage(), e);
        }
    }

    public static void save(Script script, Path file) {
        HostFiles.writeText(file, write(script));
    }

    /** A step to a line, so that a script reads as a list and a change shows as one in a diff. */
    public static String write(Script script) {
        String description = script.description() == null ? null : Secrets.hide(script.description());
        List<String> fields = new ArrayList<>(
                List.of("  \"version\": " + (script.secrets().isEmpty() ? versionOf(script) : VERSION)));
        for (Map.Entry<String, JsonNode> field :
                Json.tree(script.describedAs(description)).properties()) {
            JsonNode value = field.getValue();
            String text = value.isArray() && !value.isEmpty()
                    ? value.valueStream()
                            .map(step -> "    " + inline(step))
                            .collect(Collectors.joining(",\n", "[\n", "\n  ]"))
                    : inline(value);
            fields.add("  \"" + field.getKey() + "\": " + text);
        }
        return "{\n" + String.join(",\n", fields) + "\n}\n";
    }

    private static int versionOf(Script script) {
        return script.preconditions().isEmpty() && script.everyStep().stream().allMatch(step -> step.checked() == null)
                ? 1
                : 2;
    }

    private static String inline(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(ScriptFormat::inline).collect(Collectors.joining(", ", "[", "]"));
        }
        return value.isObject()
                ? value.propertyStream()
                        .map(field -> Json.write(field.getKey()) + ": " + inline(field.getValue()))
                        .collect(Collectors.joining(", ", "{", "}"))
                : value.toString();
    }

    private static Script script(JsonNode tree) {
        // The version comes first: a newer script's unknown fields are not mistakes.
        JsonNode version = tree.path("version");
        if (version.canConvertToExactIntegral() && version.asDouble() > VERSION) {
            throw PitwallException.invalid("this script is of version " + version
                    + ", and this Pitwall reads up to version " + VERSION + ". Update Pitwall to run it.");
        }
        if (version.isTextual() && tree.has("steps")) {
            throw PitwallException.invalid("\"version\" must be a number, without quotes.");
        }
        if (!JsonFields.isWhole(version) || version.asInt() < 1) {
            throw PitwallException.invalid("this is not a Pitwall script, which is a JSON object with \"version\": 1,"
                    + " \"package\" and \"steps\". Check that it is the right file.");
        }
        JsonFields fields = JsonFields.of(
                tree,
                "the script",
                "version",
                "description",
                "package",
                "display",
                "screen",
                "preconditions",
                "secrets",
                "setup",
                "steps",
                "expect",
                "assert",
                "rate");
        PackageName app = new PackageName(fields.text("package").orElseThrow(() -> fields.lacks("package")));
        Expectation expect =
                fields.find("expect").map(node -> expectation(node, "expect")).orElse(null);
        Expectation assertion =
                fields.find("assert").map(node -> expectation(node, "assert")).orElse(null);
        if (expect != null && assertion != null) {
            throw fields.wrong("has both \"expect\" and \"assert\". Keep expect for a bug, or assert for a test.");
        }
        if (assertion instanceof Expectation.Crashed) {
            throw fields.wrong("asserts a crash. Put a signature under \"expect\" instead.");
        }
        Script script = new Script(
                fields.typed("description", JsonNode::isTextual, "text")
                        .map(JsonNode::asText)
                        .filter(words -> !words.isBlank())
                        .orElse(null),
                app,
                fields.count("display", MAX_NUMBER).orElse(null),
                fields.find("screen").map(ScriptFormat::screen).orElse(null),
                list(fields, "preconditions", "precondition ", ScriptFormat::precondition)
                        .orElse(List.of()),
                list(fields, "setup", "setup step ", ScriptFormat::step).orElse(Script.restartOf(app)),
                list(fields, "steps", "step ", ScriptFormat::step).orElseThrow(() -> fields.lacks("steps")),
                expect,
                assertion,
                fields.find("rate").map(ScriptFormat::rate).orElse(null));
        fields.find("secrets")
                .filter(listed -> !textsOf(listed).equals(textsOf(Json.tree(script.secrets()))))
                .ifPresent(listed -> {
                    throw fields.wrong("must list under \"secrets\" the names that its steps type in brackets: "
                            + Json.write(script.secrets()) + ".");
                });
        if (versionOf(script) > version.asInt()) {
            throw fields.wrong("uses fields of version " + versionOf(script) + ". Set \"version\" to that.");
        }
        return script;
    }

    private static <T> Optional<List<T>> list(
            JsonFields script, String name, String prefix, BiFunction<JsonNode, String, T> item) {
        return script.typed(
                        name,
                        list -> list.isArray() && list.size() <= MAX_STEPS,
                        "a list of at most " + MAX_STEPS + " steps")
                .map(list -> IntStream.range(0, list.size())
                        .mapToObj(i -> item.apply(list.get(i), prefix + (i + 1)))
                        .toList());
    }

    private static Set<String> textsOf(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }

    private static Precondition precondition(JsonNode node, String place) {
        JsonFields fields = JsonFields.of(node, place, "vehicle", "area", "is", "at_least");
        Precondition precondition = new Precondition(
                fields.scalar("vehicle").orElseThrow(() -> fields.lacks("vehicle")),
                fields.scalar("area").orElse(null),
                fields.scalar("is").orElse(null),
                fields.scalar("at_least").orElse(null));
        if ((precondition.value() == null) == (precondition.atLeast() == null)) {
            throw fields.wrong("needs exactly one of is and at_least.");
        }
        return precondition;
    }

    private static Step step(JsonNode node, String place) {
        JsonFields fields = JsonFields.of(node, place, "tool", "args", "on", "bounds", "checked");
        Step step = new Step(
                new Invocation(
                        fields.text("tool").orElseThrow(() -> fields.lacks("tool")),
                        fields.typed("args", JsonNode::isObject, "an object").orElseGet(Json::object)),
                fields.find("on").map(on -> selector(on, place + "'s \"on\"")).orElse(null),
                fields.typed("bounds", ScriptFormat::isRectangle, "[left, top, right, bottom]")
                        .map(sides -> Json.MAPPER.convertValue(sides, Bounds.class))
                        .orElse(null),
                fields.typed("checked", JsonNode::isBoolean, "true or false")
                        .map(JsonNode::asBoolean)
                        .orElse(null));
        if (step.checked() != null && step.element().isEmpty()) {
            throw fields.wrong("has \"checked\", which is for a step that names its element.");
        }
        if (step.on() != null && (step.point().isEmpty() || step.bounds() == null)) {
            throw fields.wrong("has \"on\", which is for a tap, long_press or swipe that also has \"bounds\".");
        }
        return step;
    }

    private static boolean isRectangle(JsonNode sides) {
        return sides.isArray()
                && sides.size() == 4
                && sides.valueStream()
                        .allMatch(side -> JsonFields.isWhole(side) && Math.abs(side.asLong()) <= MAX_NUMBER)
                && !Json.MAPPER.convertValue(sides, Bounds.class).isEmpty();
    }

    private static Expectation expectation(JsonNode node, String name) {
        JsonFields fields = JsonFields.of(node, '"' + name + '"', "signature", "log", "element", "within_ms");
        Integer within = fields.count("within_ms", MAX_WAIT_MS).orElse(null);
        List<Expectation> expectations = new ArrayList<>();
        fields.text("signature").ifPresent(signature -> expectations.add(new Expectation.Crashed(signature, within)));
        fields.text("log").ifPresent(query -> expectations.add(new Expectation.Logged(query, within)));
        fields.find("element")
                .ifPresent(
                        element -> expectations.add(new Expectation.Shown(selector(element, "\"element\""), within)));
        if (expectations.size() != 1) {
            throw fields.wrong("needs exactly one of signature, log and element.");
        }
        return expectations.get(0);
    }

    private static Selector selector(JsonNode node, String place) {
        JsonNode object = node.isTextual() ? Json.object().set("text", node) : node;
        JsonFields fields = JsonFields.of(object, place, "text", "resource_id", "description", "index");
        Selector selector = new Selector(
                fields.text("text").orElse(null),
                fields.text("resource_id").orElse(null),
                fields.text("description").orElse(null),
                fields.count("index", MAX_NUMBER).orElse(null));
        if (selector.text() == null && selector.resourceId() == null && selector.description() == null) {
            throw fields.wrong("needs at least one of text, resource_id and description.");
        }
        return selector;
    }

    private static ScreenSize screen(JsonNode node) {
        JsonFields fields = JsonFields.of(node, "\"screen\"", "width", "height");
        return new ScreenSize(required(fields, "width"), required(fields, "height"));
    }

    private static ReproRate rate(JsonNode node) {
        JsonFields fields = JsonFields.of(node, "\"rate\"", "attempts", "reproduced");
        return new ReproRate(required(fields, "attempts"), required(fields, "reproduced"));
    }

    private static int required(JsonFields fields, String name) {
        return fields.count(name, MAX_NUMBER).orElseThrow(() -> fields.lacks(name));
    }
}
