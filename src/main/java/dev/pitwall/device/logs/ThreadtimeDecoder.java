package dev.pitwall.device.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the output of {@code logcat -v threadtime} into records, a line each, wherever its chunks happen to end. */
final class ThreadtimeDecoder {
    private static final Pattern LINE = Pattern.compile(
            "(?<date>\\d\\d-\\d\\d) (?<time>[\\d:.]{12,18}) +(?<pid>\\d{1,9}) +(?<tid>\\d{1,9}) (?<level>[VDIWEF]) (?<tag>.{0,300}?):(?: |$)");
    private static final String DIVIDER = "--------- ";
    private static final int MAX_LINE_BYTES = 64 << 10;

    /** Each letter stands at its priority. */
    private static final String LEVELS = "??VDIWEF";

    /** A line does not say which buffer it is from. */
    private static final int MAIN_BUFFER = 0;

    private final OffsetDateTime deviceTime;
    private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();

    /** A line has no year and no zone, so they are taken from {@code deviceTime}. */
    ThreadtimeDecoder(OffsetDateTime deviceTime) {
        this.deviceTime = deviceTime;
    }

    List<RawEntry> decode(byte[] chunk) {
        List<RawEntry> entries = new ArrayList<>();
        for (byte next : chunk) {
            unfinished.write(next);
            if (next == '\n' || unfinished.size() == MAX_LINE_BYTES) {
                String line = unfinished.toString(UTF_8).stripTrailing();
                unfinished.reset();
                if (!line.isEmpty() && !line.startsWith(DIVIDER)) {
                    entries.add(record(line));
                }
            }
        }
        return entries;
    }

    private RawEntry record(String line) {
        Matcher header = LINE.matcher(line);
        try {
            return header.lookingAt()
                    ? new RawEntry(
                            MAIN_BUFFER,
                            Integer.parseInt(header.group("pid")),
                            Integer.parseInt(header.group("tid")),
                            epochNanos(
                                    MonthDay.parse("--" + header.group("date")), LocalTime.parse(header.group("time"))),
                            LEVELS.indexOf(header.group("level")),
                            header.group("tag").stripTrailing(),
                            line.substring(header.end()))
                    : RawEntry.stray(line);
        } catch (DateTimeException notATime) {
            return RawEntry.stray(line);
        }
    }

    /** A capture may run for weeks, and over New Year, so a date may lie up to a month ahead. */
    private long epochNanos(MonthDay day, LocalTime time) {
        OffsetDateTime latest = deviceTime.plusMonths(1);
        OffsetDateTime logged = day.atYear(latest.getYear()).atTime(time).atOffset(latest.getOffset());
        return Duration.between(Instant.EPOCH, logged.isAfter(latest) ? logged.minusYears(1) : logged)
                .toNanos();
    }
}
