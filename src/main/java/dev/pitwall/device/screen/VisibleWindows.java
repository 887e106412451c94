package dev.pitwall.device.screen;

import dev.pitwall.core.Patterns;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code dumpsys window windows}. */
public final class VisibleWindows {
    private static final Pattern WINDOW = Pattern.compile("^\\h*+Window #\\d+ ", Pattern.MULTILINE);
    private static final Pattern SECURE = Pattern.compile("(?<!p)fl=[A-Z_ ]*\\bSECURE\\b");
    private static final Pattern TITLE = Pattern.compile("Window\\{\\S+ u\\d+ ([^}\\n]+)}");

    private VisibleWindows() {}

    /** The part of the dump about each window that is visible on a display, from the top down. */
    public static Stream<String> on(String dump, int display) {
        Pattern onDisplay = Pattern.compile("\\bmDisplayId=" + display + "\\b");
        return WINDOW.splitAsStream(dump)
                .filter(window -> window.contains("isVisible=true"))
                .filter(onDisplay.asPredicate());
    }

    /** The title of the top one that Android blacks out of every capture. */
    static Optional<String> secure(String dump, int display) {
        return on(dump, display)
                .filter(SECURE.asPredicate())
                .flatMap(window -> Patterns.group(TITLE, window).stream())
                .findFirst();
    }
}
