package dev.pitwall.ui.inspector;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Json;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.UiTree;
import java.util.Optional;

/** The call that taps an element: by a selector where one identifies it, else by its place. */
record TapCall(String tool, String arguments) {
    /** Empty for an element that no touch reaches. */
    static Optional<TapCall> of(Element element, UiTree tree) {
        return tree.touchPoint(element)
                .map(point -> new ScreenModel(tree)
                        .anchor(element)
                        .map(anchor -> of("find_and_tap", anchor.selector(), tree.display()))
                        .orElseGet(() -> of("tap", point, tree.display())));
    }

    private static TapCall of(String tool, Record target, int display) {
        ObjectNode arguments = Json.MAPPER.valueToTree(target);
        return new TapCall(tool, (display == 0 ? arguments : arguments.put("display", display)).toString());
    }
}
