package dev.pitwall.device.elements;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.demo.DemoUnit;
import java.util.Locale;

/** Writes what uiautomator would, for screens that the demo unit does not have. */
public final class Dumps {
    public static final String APP = "org.sample.app";
    public static final String BAR =
            window("SYSTEM", 1, "[0,620][1920,720]", root("com.android.systemui", button("Media", "[0,620][200,720]")));

    private Dumps() {}

    /** From now on the unit's uiautomator gives this, whatever is on its screen. */
    public static void serve(DemoUnit unit, String xml) {
        unit.registry().programs().add("uiautomator", call -> {
            String file = call.args().get(call.args().size() - 1);
            unit.android().files().write(file, xml.getBytes(UTF_8));
            return call.succeed("UI hierchary dumped to: " + file);
        });
    }

    /** Display 0 with these windows. */
    public static String screen(String... windows) {
        return "<?xml version='1.0'?><displays><display id=\"0\">" + String.join("", windows) + "</display></displays>";
    }

    /** The app's window, which fills the screen and has the focus. */
    public static String app(String... nodes) {
        return focused(window("APPLICATION", 0, "[0,0][1920,720]", root(APP, nodes)));
    }

    public static String keyboard(String... keys) {
        return window("INPUT_METHOD", 2, "[0,400][1920,620]", root("com.android.inputmethod.latin", keys));
    }

    public static String focused(String window) {
        return window.replaceFirst("focused='false'", "focused='true'");
    }

    public static String window(String type, int layer, String bounds, String content) {
        return String.format(
                Locale.ROOT,
                "<window id='%d' layer='%d' type='TYPE_%s' focused='false' bounds='%s'>%s</window>",
                layer,
                layer,
                type,
                bounds,
                content);
    }

    public static String root(String app, String... nodes) {
        return "<hierarchy><node package='" + app + "' bounds='[0,0][1920,720]'>" + String.join("", nodes)
                + "</node></hierarchy>";
    }

    public static String button(String text, String bounds) {
        return "<node class='android.widget.Button' clickable='true' enabled='true' text=\"" + text + "\" bounds='"
                + bounds + "'/>";
    }
}
