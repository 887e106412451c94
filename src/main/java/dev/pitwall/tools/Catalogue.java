package dev.pitwall.tools;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Spelling;
import dev.pitwall.core.ToolTrait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Every tool, by name. */
public final class Catalogue {
    private final Map<String, Tool<?, ?>> byName = new TreeMap<>();
    private final Map<Class<?>, Tool<?, ?>> byArguments = new HashMap<>();

    public Catalogue(List<Tool<?, ?>> tools) {
        for (Tool<?, ?> tool : tools) {
            if (byName.put(tool.name(), tool) != null || byArguments.put(tool.arguments(), tool) != null) {
                throw new IllegalArgumentException(
                        tool.name() + " shares its name or argument record with another tool");
            }
        }
    }

    /** In order of name. */
    public List<Tool<?, ?>> all() {
        return List.copyOf(byName.values());
    }

    public Optional<Tool<?, ?>> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** None for a tool that does not exist. */
    public Set<ToolTrait> traitsOf(String name) {
        return find(name).map(Tool::traits).orElse(Set.of());
    }

    public Invocation invocationOf(Request<?> request) {
        return new Invocation(takes(request).name(), Json.tree(request));
    }

    public Tool<?, ?> named(String name) {
        return find(name)
                .orElseThrow(() -> PitwallException.invalid("There is no tool \"" + name + "\"."
                        + Spelling.suggest(name, byName.keySet()) + " List them with: pitwall tools"));
    }

    @SuppressWarnings("unchecked") // A tool is filed under its argument class, which fixes its result.
    public <R> Tool<?, R> takes(Request<R> request) {
        return (Tool<?, R>)
                requireNonNull(byArguments.get(request.getClass()), () -> "No tool takes " + request.getClass());
    }
}
