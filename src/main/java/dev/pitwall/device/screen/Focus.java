package dev.pitwall.device.screen;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.core.Scope;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the focus is, from {@code dumpsys window}.
 *
 * @param topDisplay the display that gets the keys, which is the one last touched; 0 where Android does not say
 * @param windows the title of each display's focused window, which for an activity is its component
 */
public record Focus(int topDisplay, Map<Integer, String> windows) {
    private static final Pattern LINE = Pattern.compile("Display: mDisplayId=(?<display>\\d{1,9})"
            + "|mCurrentFocus=(?:null|Window\\{\\S{1,16} u\\d{1,9} (?<title>[^}\\n]{1,500})})"
            + "|mTopFocusedDisplayId=(?<top>\\d{1,9})");

    public static Focus read(DeviceLink link, Scope scope) {
        return parse(link.run(Command.of("dumpsys", "window"), scope).stdout());
    }

    public static Focus parse(String dump) {
        Map<Integer, String> windows = new HashMap<>();
        int display = 0;
        int top = 0;
        for (Matcher line = LINE.matcher(dump); line.find(); ) {
            if (line.group("display") != null) {
                display = Integer.parseInt(line.group("display"));
            } else if (line.group("top") != null) {
                top = Integer.parseInt(line.group("top"));
            } else {
                // The focus at the last ANR comes earlier in the dump than the present one.
                String title = line.group("title");
                windows.compute(display, (id, earlier) -> title);
            }
        }
        return new Focus(top, Map.copyOf(windows));
    }

    public Optional<String> window(int display) {
        return Optional.ofNullable(windows.get(display));
    }
}
