package dev.pitwall.device.elements;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Android puts in front of an app unasked. */
public enum Interruption {
    PERMISSION_DIALOG(
            "a permission dialog",
            "Answer it, or grant the permission first with device_policy.",
            "GrantPermissionsActivity|\\.permissioncontroller$"),
    ACTIVITY_BLOCKER(
            "the car's activity blocker",
            "It hides apps that are not fit for driving unless the car is known to be parked:"
                    + " set GEAR_SELECTION to P with vehicle_set.",
            "ActivityBlockingActivity|^com\\.android\\.[\\w.]+:id/blocking_text$"),
    APP_ERROR_DIALOG(
            "Android's dialog about an app that crashed or froze",
            "Close it first.",
            "^Application (Error|Not Responding): |^android:id/aerr_");

    private final String noun;
    private final String advice;
    private final Pattern marks;

    /** @param marks its activity, package or views' ids, none of which is translated */
    Interruption(String noun, String advice, String marks) {
        this.noun = noun;
        this.advice = advice;
        this.marks = Pattern.compile(marks);
    }

    /** The one that an activity is, by its component name. */
    public static Optional<Interruption> named(String name) {
        return Stream.of(values())
                .filter(kind -> kind.marks.matcher(name).find())
                .findFirst();
    }

    static Optional<Interruption> shownBy(Window window) {
        return Stream.concat(
                        Stream.of(window.title(), window.packageName()),
                        window.elements().stream().map(Element::resourceId))
                .flatMap(name -> named(name).stream())
                .findFirst();
    }

    /** Sentences that say what is in front, and what to do about it. */
    public String explain(String owner) {
        return "In front is " + noun + " (" + owner + "). " + advice;
    }
}
