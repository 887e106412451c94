package dev.pitwall.device.media;

import static dev.pitwall.core.Patterns.number;

import dev.pitwall.core.Patterns;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One volume and its range.
 *
 * @param muted absent where the device reports a muted stream only as level 0
 * @param carGroup the volume group of the car's main zone, on a car that routes audio itself
 */
public record Loudness(
        int level,
        int min,
        int max,
        @Nullable Boolean muted,
        @Nullable Integer carGroup) {
    private static final Pattern STREAM =
            Pattern.compile("volume is (\\d{1,4}) in range \\[(\\d{1,4})\\.\\.(\\d{1,4})]");
    private static final Pattern GROUP_START = Pattern.compile("(?=CarVolumeGroup\\(\\d)");
    private static final Pattern GROUP = Pattern.compile(
            "(?s)CarVolumeGroup\\((\\d{1,4})\\).*?Gain indexes [^:]*: (\\d{1,4}) (\\d{1,4}) -?\\d+ (\\d{1,4})");

    static Optional<Loudness> ofStream(String output) {
        return Patterns.first(STREAM, output)
                .map(match -> new Loudness(number(match, 1), number(match, 2), number(match, 3), null, null));
    }

    /** The main zone is dumped first, so the first group with the context is its. */
    static Optional<Loudness> ofCar(String dump, AudioStream stream) {
        return GROUP_START
                .splitAsStream(dump)
                .filter(group -> group.toUpperCase(Locale.ROOT).contains("CONTEXT: " + stream.carContext + " ->"))
                .flatMap(group -> GROUP.matcher(group)
                        .results()
                        .map(match -> new Loudness(
                                number(match, 4),
                                number(match, 2),
                                number(match, 3),
                                group.contains("Is Muted(true)"),
                                number(match, 1))))
                .findFirst();
    }

    /** The car service takes a percentage and rounds the level down, in float arithmetic. */
    int percentFor(int wanted) {
        return IntStream.range(0, 100)
                .filter(percent -> min + (int) ((max - min) * (percent / 100f)) >= wanted)
                .findFirst()
                .orElse(100);
    }

    boolean soundsMuted() {
        return muted == null ? level == 0 : muted;
    }
}
