package dev.pitwall.logcat.query;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.PitwallException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times and ages as people type them, or paste them from a log. */
public final class TimeText {
    public static final String EXAMPLES = "5m (ago), 09:15:02, 12-25 09:15:02.123 or 2026-12-25T09:15:02Z";

    private static final Pattern AGE = Pattern.compile("(\\d{1,7})([smhd])", Pattern.CASE_INSENSITIVE);
    private static final Pattern EPOCH = Pattern.compile("(\\d{9,10})(?:\\.(\\d{1,9}))?");
    private static final Pattern TIME =
            Pattern.compile("(?:(?:(?<year>\\d{4})-)?(?<month>\\d\\d)-(?<day>\\d\\d)(?:[T ]+|$))?"
                    + "(?<clock>\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?)? ?(?<zone>Z|[+-]\\d\\d:?\\d\\d)?");
    private static final Duration MAX_AGE = Duration.ofDays(36_500);

    private TimeText() {}

    /** {@code 30s}, {@code 5m}, {@code 3h} or {@code 1d}. */
    public static Optional<Duration> age(String text) {
        Matcher age = AGE.matcher(text.strip());
        if (!age.matches()) {
            return Optional.empty();
        }
        Duration unit = switch (age.group(2).toLowerCase(Locale.ROOT)) {
            case "s" -> Duration.ofSeconds(1);
            case "m" -> Duration.ofMinutes(1);
            case "h" -> Duration.ofHours(1);
            default -> Duration.ofDays(1);
        };
        return Optional.of(Collections.min(List.of(unit.multipliedBy(Long.parseLong(age.group(1))), MAX_AGE)));
    }

    /** A time on the device's clock, which reads {@code now}. The year, the date or the zone may be left out. */
    public static LocalDateTime deviceTime(String text, OffsetDateTime now) {
        try {
            return age(text)
                    .map(now::minus)
                    .or(() -> epoch(text.strip()))
                    .or(() -> written(text.strip(), now))
                    .filter(time -> time.getYear() > 1800 && time.getYear() < 2200)
                    .orElseThrow(() -> new DateTimeException(text))
                    .withOffsetSameInstant(now.getOffset())
                    .toLocalDateTime();
        } catch (DateTimeException e) {
            throw PitwallException.invalid("\"" + text + "\" is not a time. Write one like " + EXAMPLES + ".");
        }
    }

    private static Optional<OffsetDateTime> epoch(String text) {
        Matcher epoch = EPOCH.matcher(text);
        if (!epoch.matches()) {
            return Optional.empty();
        }
        long nanos = Long.parseLong((requireNonNullElse(epoch.group(2), "") + "000000000").substring(0, 9));
        return Optional.of(
                Instant.ofEpochSecond(Long.parseLong(epoch.group(1)), nanos).atOffset(ZoneOffset.UTC));
    }

    private static Optional<OffsetDateTime> written(String text, OffsetDateTime now) {
        Matcher time = TIME.matcher(text);
        if (!time.matches() || (time.group("month") == null && time.group("clock") == null)) {
            return Optional.empty();
        }
        LocalDate date = time.group("month") == null ? now.toLocalDate() : date(time, now.toLocalDate());
        String clock = requireNonNullElse(time.group("clock"), "00:00");
        return Optional.of(OffsetDateTime.of(
                date,
                LocalTime.parse(clock.indexOf(':') == 1 ? "0" + clock : clock),
                time.group("zone") == null ? now.getOffset() : ZoneOffset.of(time.group("zone"))));
    }

    /** With no year, it is the nearest such date: in January, 12-31 is last year's. */
    private static LocalDate date(Matcher time, LocalDate today) {
        int month = Integer.parseInt(time.group("month"));
        int day = Integer.parseInt(time.group("day"));
        if (time.group("year") != null) {
            return LocalDate.of(Integer.parseInt(time.group("year")), month, day);
        }
        LocalDate latest = today.plusMonths(6);
        boolean lastYear = MonthDay.of(month, day).isAfter(MonthDay.from(latest));
        return LocalDate.of(latest.getYear() - (lastYear ? 1 : 0), month, day);
    }
}
