package dev.pitwall.device.screen;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.core.Scope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the focus is, from {@code dumpsys window}.
 *
 * @param topDisplay the display that gets the keys, which is the one last touched; 0 where Android does not say
 * @param windows the title of each display's focused window, which for an activity is its component
 * @param apps the package of each display's focused activity
 * @param asleep the displays that are off
 */
public record WindowFocus(
        int topDisplay, Map<Integer, String> windows, Map<Integer, String> apps, Set<Integer> asleep) {
    private static final Pattern LINE = Pattern.compile("Display: mDisplayId=(?<display>\\d{1,9})"
            + "|(?<window>mCurrentFocus=)(?:null|Window\\{\\S{1,16} u\\d{1,9} (?<title>[^}\\n]{1,500})})"
            + "|(?<app>mFocusedApp=)(?:null|.{0,100}?ActivityRecord\\{\\S{1,16} u\\d{1,9} (?<package>[\\w.]{1,200})/)"
            + "|mTopFocusedDisplayId=(?<top>\\d{1,9})"
            + "|m(?:Awake|ScreenOnFully)=false");
    private static final Pattern ERROR_DIALOG = Pattern.compile("Application (?:Not Responding|Error): (\\S+)");

    public static WindowFocus read(DeviceLink link, Scope scope) {
        return parse(link.stdout(Command.of("dumpsys", "window"), scope));
    }

    public static WindowFocus parse(String dump) {
        Map<Integer, String> windows = new HashMap<>();
        Map<Integer, String> apps = new HashMap<>();
        Set<Integer> asleep = new HashSet<>();
        int display = 0;
        int top = 0;
        // The state at the last ANR comes earlier in the dump than the present one, which replaces it.
        for (Matcher line = LINE.matcher(dump); line.find(); ) {
            String title = line.group("title");
            String app = line.group("package");
            if (line.group("display") != null) {
                display = Integer.parseInt(line.group("display"));
                asleep.remove(display);
            } else if (line.group("top") != null) {
                top = Integer.parseInt(line.group("top"));
            } else if (line.group("window") != null) {
                windows.compute(display, (id, earlier) -> title);
            } else if (line.group("app") != null) {
                apps.compute(display, (id, earlier) -> app);
            } else {
                asleep.add(display);
            }
        }
        return new WindowFocus(top, Map.copyOf(windows), Map.copyOf(apps), Set.copyOf(asleep));
    }

    public Optional<String> window(int display) {
        return Optional.ofNullable(windows.get(display));
    }

    public Optional<String> app(int display) {
        return Optional.ofNullable(apps.get(display));
    }

    /** The process that Android's crash dialog or "isn't responding" dialog is about, if one has the focus. */
    public Optional<String> processInErrorDialog(int display) {
        return window(display)
                .map(ERROR_DIALOG::matcher)
                .filter(Matcher::lookingAt)
                .map(title -> title.group(1));
    }

    /**
     * The package that must answer a key. There is none on a sleeping display, nor on one such as a cluster that never
     * takes the focus: a key would wait there for a window, and itself cause an ANR.
     */
    public Optional<String> answeringApp(int display) {
        return app(display)
                .filter(name -> !asleep.contains(display)
                        && (windows.containsKey(display) || display == 0 || display == topDisplay));
    }
}
