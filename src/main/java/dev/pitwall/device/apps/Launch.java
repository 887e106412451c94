package dev.pitwall.device.apps;

import dev.pitwall.device.elements.Interruption;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code am start -W} reported.
 *
 * @param launchState {@code COLD}, {@code WARM}, {@code HOT}…
 * @param totalTimeMs absent when Android did not time the launch, as when the activity was already on top
 * @param notice what Android has put in front of the app, and what to do about it
 */
public record Launch(
        @Nullable String activity,
        @Nullable String status,
        @Nullable String launchState,
        @Nullable Long totalTimeMs,
        @Nullable String notice) {
    public static Launch parse(String output) {
        return new Launch(
                field(output, "Activity").orElse(null),
                field(output, "Status").orElse(null),
                field(output, "LaunchState").orElse(null),
                field(output, "TotalTime")
                        .filter(time -> time.matches("[1-9]\\d{0,9}"))
                        .map(Long::valueOf)
                        .orElse(null),
                null);
    }

    /** This launch, given the title of the window that has the focus after it. */
    Launch under(String focusedWindow) {
        String inFront = Stream.of(focusedWindow, activity)
                .filter(Objects::nonNull)
                .flatMap(name -> Interruption.named(name).map(kind -> kind.explain(name)).stream())
                .findFirst()
                .orElse(null);
        return new Launch(activity, status, launchState, totalTimeMs, inFront);
    }

    private static Optional<String> field(String output, String name) {
        return output.lines()
                .map(String::strip)
                .filter(line -> line.startsWith(name + ": "))
                .map(line -> line.substring(name.length() + 2))
                .findFirst();
    }
}
