package dev.pitwall.agent.act;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.agent.AgentOptions;
import dev.pitwall.agent.Task;
import dev.pitwall.core.Json;
import dev.pitwall.core.Risk;
import dev.pitwall.core.ToolTrait;
import dev.pitwall.model.Prompt;
import dev.pitwall.tools.Catalogue;
import dev.pitwall.tools.Tool;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The tools that the model is shown: a few to begin with, and any other in the catalogue once it asks. */
public final class OfferedTools {
    public static final String FINISH = "finish";
    static final String MORE_TOOLS = "more_tools";
    public static final String SCREENSHOT = "screenshot";
    static final String HIERARCHY = "get_ui_hierarchy";
    public static final String ELEMENT = "element";

    /** For replaying a person's drag; a model has no use for it. */
    static final String BENT_PATH = "path";

    /** Pitwall fills these in, so that a run stays on its own device and display, and in its one coordinate space. */
    static final Set<String> FILLED_IN = Set.of("serial", "display", "space", "run_in_background");

    private static final List<String> FOR_ACTING = List.of(
            "tap",
            "long_press",
            "swipe",
            "input_text",
            "press_key",
            "find_and_tap",
            "launch_app",
            "list_packages",
            "wait");
    private static final List<String> FOR_ANSWERING = List.of("get_logcat", "crash_report");

    private static final Prompt.ToolDefinition FINISH_DEFINITION = define(FINISH, "Ends the task.", """
            {"type": "object", "required": ["status", "reason"], "properties": {
              "status": {"type": "string", "enum": ["completed", "failed"]},
              "reason": {"type": "string", "description": "What you saw that shows it."}}}""");
    private static final Prompt.ToolDefinition SCREENSHOT_DEFINITION =
            define(SCREENSHOT, "Adds a screenshot to the next turn.", "{\"type\": \"object\", \"properties\": {}}");

    private final Map<String, Tool<?, ?>> usable = new TreeMap<>();
    private final Map<String, Prompt.ToolDefinition> shown = new LinkedHashMap<>();
    private final Task task;

    public OfferedTools(Catalogue catalogue, Task task) {
        this.task = task;
        boolean reading = task.kind() == Task.Kind.QUESTION;
        catalogue.all().stream()
                .filter(tool -> !tool.has(ToolTrait.HIDDEN_FROM_AGENT) && (!reading || tool.risk() == Risk.READ))
                .forEach(tool -> usable.put(tool.name(), tool));
        show(FOR_ACTING);
        show(task.kind() == Task.Kind.TEST ? List.of() : FOR_ANSWERING);
    }

    Optional<Tool<?, ?>> find(String name) {
        return Optional.ofNullable(usable.get(name));
    }

    public boolean knows(String name) {
        return usable.containsKey(name)
                || Set.of(FINISH, MORE_TOOLS, SCREENSHOT, HIERARCHY).contains(name);
    }

    /** Adds those of {@code names} that exist, and gives them. */
    List<String> show(List<String> names) {
        List<String> known = names.stream().filter(usable::containsKey).toList();
        known.forEach(name -> shown.computeIfAbsent(name, first -> define(requireNonNull(usable.get(first)))));
        return known;
    }

    public List<Prompt.ToolDefinition> definitions() {
        List<Prompt.ToolDefinition> definitions = new ArrayList<>(shown.values());
        if (task.options().screenshots() == AgentOptions.Screenshots.AUTO) {
            definitions.add(SCREENSHOT_DEFINITION);
        }
        List<String> others = usable.keySet().stream()
                .filter(name -> !shown.containsKey(name))
                .toList();
        if (!others.isEmpty()) {
            definitions.add(
                    define(MORE_TOOLS, "Adds tools to this list, for when the screen is not enough.", """
                    {"type": "object", "required": ["names"], "properties": {
                      "names": {"type": "array", "items": {"type": "string", "enum": %s}}}}""".formatted(
                                    Json.write(others))));
        }
        definitions.add(FINISH_DEFINITION);
        return definitions;
    }

    private static Prompt.ToolDefinition define(Tool<?, ?> tool) {
        ObjectNode schema = tool.inputSchema();
        ObjectNode properties = schema.withObjectProperty("properties").remove(FILLED_IN);
        if (tool.name().equals("swipe")) {
            properties.remove(BENT_PATH);
        }
        if (!tool.has(ToolTrait.AT_A_POINT)) {
            return new Prompt.ToolDefinition(tool.name(), tool.description(), schema);
        }
        schema.remove("required");
        properties.putObject(ELEMENT).put("type", "integer").put("description", "Its number in the list.");
        String verb = tool.name().equals("tap") ? "Taps" : "Presses and holds";
        return new Prompt.ToolDefinition(tool.name(), verb + " an element, or else the point x, y.", schema);
    }

    private static Prompt.ToolDefinition define(String name, String description, String schema) {
        return new Prompt.ToolDefinition(name, description, Json.read(schema, JsonNode.class));
    }
}
