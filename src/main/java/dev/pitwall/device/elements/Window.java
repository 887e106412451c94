package dev.pitwall.device.elements;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One window of a display.
 *
 * @param title what Android calls it; often empty
 * @param layer a higher one lies over a lower
 * @param bounds the box around the part that takes touches
 * @param roots empty if its app did not answer
 */
public record Window(Kind kind, String title, int layer, boolean focused, Bounds bounds, List<Element> roots) {
    /** Whose it is. */
    public enum Kind {
        APPLICATION,
        KEYBOARD,
        /** A bar, the notification shade or a dialog of Android's own. */
        SYSTEM
    }

    /** The one window of a dump that describes no others. */
    public static Window only(List<Element> roots) {
        return new Window(Kind.APPLICATION, "", 0, true, Bounds.NONE, roots);
    }

    /** Every element, parents first. */
    public List<Element> elements() {
        return Element.withDescendants(roots);
    }

    /** The app that drew it; empty if it did not answer. */
    public String packageName() {
        return roots.isEmpty() ? "" : roots.get(0).packageName();
    }

    /** Words for a message: the keyboard, or a package. */
    public String owner() {
        if (kind == Kind.KEYBOARD) {
            return "the keyboard";
        }
        return packageName().isEmpty() ? "an unnamed window" : packageName();
    }

    Window withWords(UnaryOperator<String> rewrite) {
        return new Window(
                kind,
                rewrite.apply(title),
                layer,
                focused,
                bounds,
                roots.stream().map(root -> root.withWords(rewrite)).toList());
    }

    /** An app that hosts another's task encloses it, but has a hole for it: Android would not list it otherwise. */
    boolean covers(Window other) {
        boolean hosts = kind == Kind.APPLICATION && other.focused && bounds.encloses(other.bounds);
        return layer > other.layer && !hosts;
    }
}
