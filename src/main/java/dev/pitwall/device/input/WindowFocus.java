package dev.pitwall.device.input;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where a key that is sent to one display would go, from {@code dumpsys window displays}.
 *
 * @param window the title of the window that has the display's focus
 * @param app the package of the display's focused activity
 * @param elsewhere whether a window on another display has the focus
 */
public record WindowFocus(@Nullable String window, @Nullable String app, boolean elsewhere, boolean awake) {
    private static final Pattern DISPLAY = Pattern.compile("Display: mDisplayId=");
    private static final Pattern WINDOW = Pattern.compile("mCurrentFocus=Window\\{\\S++ (?:u\\d++ )?([^}\\n]++)}");
    private static final Pattern APP =
            Pattern.compile("mFocusedApp=.{0,200}?ActivityRecord\\{\\S++ u\\d++ ([\\w.]++)/");
    private static final Pattern ERROR_DIALOG = Pattern.compile("^Application (?:Not Responding|Error): (\\S+)");

    public static WindowFocus parse(String dump, int display) {
        Map<Boolean, String> sections = DISPLAY.splitAsStream(dump)
                .collect(Collectors.partitioningBy(
                        (String section) -> StringUtils.substringBefore(section, " ")
                                .strip()
                                .equals(String.valueOf(display)),
                        Collectors.joining("\n")));
        String own = sections.getOrDefault(true, "");
        return new WindowFocus(
                find(WINDOW, own),
                find(APP, own),
                find(WINDOW, sections.getOrDefault(false, "")) != null,
                !own.contains("mAwake=false") && !own.contains("mScreenOnFully=false"));
    }

    /** The process that Android's crash dialog or "isn't responding" dialog is about, if one has the focus. */
    public Optional<String> processInErrorDialog() {
        return Optional.ofNullable(window).map(title -> find(ERROR_DIALOG, title));
    }

    /**
     * The package that must answer a key. There is none on a sleeping display, nor on one such as a cluster that never
     * takes the focus: a key would wait there for a window, and itself cause an ANR.
     */
    public Optional<String> answeringApp() {
        return Optional.ofNullable(app).filter(name -> awake && (window != null || !elsewhere));
    }

    private static @Nullable String find(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return found.find() ? found.group(1) : null;
    }
}
