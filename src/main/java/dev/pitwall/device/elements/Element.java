package dev.pitwall.device.elements;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One node of the UI tree. The text of a password field is never kept. */
public record Element(
        String text,
        String resourceId,
        String description,
        String className,
        String packageName,
        Set<Trait> traits,
        Bounds bounds,
        List<Element> children) {

    /** uiautomator's true-or-false attributes. */
    public enum Trait {
        CHECKABLE,
        CHECKED,
        CLICKABLE,
        ENABLED,
        FOCUSABLE,
        FOCUSED,
        SCROLLABLE,
        LONG_CLICKABLE,
        PASSWORD,
        SELECTED
    }

    /** These elements and all within them, parents first. */
    public static List<Element> withDescendants(List<Element> elements) {
        List<Element> all = new ArrayList<>();
        collect(elements, all);
        return all;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** What a person would call it: its text, else its description, else its id; empty if it has none. */
    public String label() {
        if (!text.isEmpty()) {
            return text;
        }
        return description.isEmpty() ? shortId() : description;
    }

    /** The resource id without its package. */
    public String shortId() {
        return resourceId.substring(resourceId.indexOf('/') + 1);
    }

    /** Whether {@code words} are in its text, description, id or class, in any case. */
    public boolean mentions(String words) {
        return Stream.of(text, description, shortId(), className).anyMatch(part -> ScreenText.contains(part, words));
    }

    Element withWords(UnaryOperator<String> rewrite) {
        return new Element(
                rewrite.apply(text),
                resourceId,
                rewrite.apply(description),
                className,
                packageName,
                traits,
                bounds,
                children.stream().map(child -> child.withWords(rewrite)).toList());
    }

    Element within(Bounds part) {
        return new Element(text, resourceId, description, className, packageName, traits, part, children);
    }

    private static void collect(List<Element> elements, List<Element> all) {
        for (Element element : elements) {
            all.add(element);
            collect(element.children, all);
        }
    }
}
