package dev.pitwall.tools.privacy;

import dev.pitwall.core.Masking;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Placeholders;
import dev.pitwall.core.Scope;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.device.screen.Png;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Supplier;

/** Puts numbered placeholders in text, and grey boxes in pictures. */
record NumberingMask(Placeholders placeholders) implements Mask {
    @Override
    public String field(String name, String text) {
        return placeholders.mask(name, text);
    }

    @Override
    public String instruction(String text) {
        return placeholders.maskInstruction(text);
    }

    @Override
    public Png blank(Png screenshot, UiTree tree) {
        List<Bounds> boxes = tree.elements().stream()
                .filter(NumberingMask::showsSomethingSensitive)
                .map(Element::bounds)
                .toList();
        return boxes.isEmpty() ? screenshot : painted(screenshot, boxes);
    }

    @Override
    public Picture capture(Supplier<UiTree> tree, Supplier<Png> camera, Scope scope) {
        UiTree shown;
        try {
            shown = tree.get();
        } catch (PitwallException unreadable) {
            scope.check();
            return new Picture(camera.get(), false);
        }
        return new Picture(blank(camera.get(), shown), true);
    }

    /** A password field shows its last letter, or all of them once its eye is tapped. */
    private static boolean showsSomethingSensitive(Element element) {
        return element.is(Element.Trait.PASSWORD)
                || Masking.isSensitive(element.text())
                || Masking.isSensitive(element.description());
    }

    private static Png painted(Png screenshot, List<Bounds> boxes) {
        BufferedImage image = screenshot.decode();
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.GRAY);
        boxes.forEach(
                box -> graphics.fillRect(box.left(), box.top(), box.right() - box.left(), box.bottom() - box.top()));
        graphics.dispose();
        return Png.of(image);
    }
}
