package dev.pitwall.tools.privacy;

import dev.pitwall.core.Scope;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.device.screen.Png;
import java.util.function.Supplier;

/** Hides one unit's personal data, in text and in pictures. */
public interface Mask {
    /** For a unit whose masking a person has switched off. */
    Mask NONE = new Mask() {
        @Override
        public String field(String name, String text) {
            return text;
        }

        @Override
        public String instruction(String text) {
            return text;
        }

        @Override
        public Png blank(Png screenshot, UiTree tree) {
            return screenshot;
        }

        @Override
        public Picture capture(Supplier<UiTree> tree, Supplier<Png> camera, Scope scope) {
            return new Picture(camera.get(), false);
        }
    };

    /** A screenshot; {@code masked} if the UI tree was there to say what to blank. */
    record Picture(Png png, boolean masked) {}

    /** A value may be sensitive only by its name, as a {@code token} is. */
    String field(String name, String text);

    /** What a person tells a model, so that it has the placeholders that the screen will. */
    String instruction(String text);

    /** Paints over each element of the tree that shows something sensitive. */
    Png blank(Png screenshot, UiTree tree);

    /** Reads the tree, and then takes the picture. A screen that gives no tree is pictured as it is. */
    Picture capture(Supplier<UiTree> tree, Supplier<Png> camera, Scope scope);

    default String text(String text) {
        return field("", text);
    }
}
