package dev.pitwall.device.logs;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.Patterns;
import dev.pitwall.core.PitwallException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the device's clock read at one moment of the host's.
 *
 * @param bootId differs for every boot; empty where the shell may not read it
 */
public record ClockReading(OffsetDateTime deviceTime, Instant hostTime, String bootId, Optional<Duration> uptime) {
    private static final Pattern BOOT_ID = Pattern.compile("^[\\p{XDigit}-]{36}$", Pattern.MULTILINE);
    private static final Pattern UPTIME = Pattern.compile("^(\\d{1,10})\\.(\\d\\d) \\d+\\.\\d\\d$", Pattern.MULTILINE);
    /** Before Android 8.1, {@code date} has no {@code %N}, and prints it as text. */
    private static final Pattern DATE =
            Pattern.compile("^(\\d{1,10})\\.(?:(\\d{9})|%?N)([+-](?:0\\d|1[0-7])[0-5]\\d)$", Pattern.MULTILINE);

    static ClockReading parse(String output, Instant hostTime) {
        Matcher date = DATE.matcher(output);
        if (!date.find()) {
            throw PitwallException.refused(
                    "The device did not say what time it is. Check that \"adb shell date\" works.");
        }
        Instant deviceTime = Instant.ofEpochSecond(
                Long.parseLong(date.group(1)), Long.parseLong(requireNonNullElse(date.group(2), "0")));
        return new ClockReading(
                deviceTime.atOffset(ZoneOffset.of(date.group(3))),
                hostTime,
                Patterns.first(BOOT_ID, output).map(MatchResult::group).orElse(""),
                Patterns.first(UPTIME, output)
                        .map(up -> Duration.ofMillis(10 * Long.parseLong(up.group(1) + up.group(2)))));
    }

    /** What to add to a time on the device's clock to get the host's. */
    public Duration behindHost() {
        return Duration.between(deviceTime.toInstant(), hostTime);
    }

    public boolean isSameBootAs(ClockReading earlier) {
        if (!bootId.isEmpty() && !earlier.bootId.isEmpty()) {
            return bootId.equals(earlier.bootId);
        }
        return uptime.isEmpty() || uptime.get().compareTo(earlier.uptime.orElse(Duration.ZERO)) >= 0;
    }
}
