package dev.pitwall.device.logs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.adb.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the output of {@link #COMMAND} into records. That text says what the binary form does: dividers name the buffer,
 * a header has the time in nanoseconds, and the message is the one line after it, with its line breaks escaped.
 */
final class LongFormatDecoder {
    static final Command COMMAND = Command.of("logcat", "-b", "all", "-D", "-v", "long,epoch,nsec,printable");

    private static final Pattern DIVIDER = Pattern.compile("-{9} (?:beginning of|switch to) (\\w+)");
    private static final Pattern HEADER = Pattern.compile(
            "\\[ +(?<seconds>\\d{1,10})\\.(?<nanos>\\d{9}) +(?<pid>\\d{1,9}): *(?<tid>\\d{1,9}) (?<level>[?VDIWEFS])/");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|([abtnvfr\\\\]))");
    private static final String HEADER_END = " ]";

    /** Each letter stands at its priority. */
    private static final String LEVELS = "??VDIWEFS";

    /** Each name stands at its id. */
    private static final List<String> BUFFERS =
            List.of("main", "radio", "events", "system", "crash", "stats", "security", "kernel");

    /** logcat cuts a header off here, and goes on with the message on the same line. */
    private static final int MAX_HEADER_BYTES = 127;
    /** It cuts an event's text off at 1 KB too, less the length of an unknown tag's number. */
    private static final int MAX_WHOLE_EVENT_BYTES = 1000;

    private static final int MAX_LINE_BYTES = 64 << 10;

    private record Key(int buffer, int pid, int tid, long epochNanos) {
        static Key of(RawEntry entry) {
            return new Key(entry.buffer(), entry.pid(), entry.tid(), entry.epochNanos());
        }
    }

    private final Function<RawEntry, List<RawEntry>> recordsFrom;
    /** A character for each byte, since logcat's limits and escapes count bytes. */
    private final StringBuilder line = new StringBuilder();

    private Map<Key, RawEntry> records = Map.of();
    private @Nullable RawEntry header;
    private int buffer;

    /** {@code recordsFrom} reads logd's own records from an entry on, which is how one that was cut is made whole. */
    LongFormatDecoder(Function<RawEntry, List<RawEntry>> recordsFrom) {
        this.recordsFrom = recordsFrom;
    }

    List<RawEntry> decode(byte[] chunk) {
        List<RawEntry> entries = new ArrayList<>();
        for (byte next : chunk) {
            if (next != '\n') {
                line.append((char) Byte.toUnsignedInt(next));
            }
            if (next == '\n' || line.length() == MAX_LINE_BYTES) {
                read(line.toString(), entries);
                line.setLength(0);
            }
        }
        return entries;
    }

    private void read(String text, List<RawEntry> entries) {
        if (header != null) {
            RawEntry entry = withMessage(header, text);
            header = null;
            entries.add(
                    RecordDecoder.isEventBuffer(buffer) && text.length() > MAX_WHOLE_EVENT_BYTES
                            ? whole(entry)
                            : entry);
            return;
        }
        Matcher start = HEADER.matcher(text);
        Matcher divider = DIVIDER.matcher(text);
        if (start.lookingAt()) {
            if (text.length() < MAX_HEADER_BYTES && text.endsWith(HEADER_END)) {
                header = header(start, text.substring(start.end(), text.length() - HEADER_END.length()));
            } else {
                int cut = Math.max(start.end(), Math.min(MAX_HEADER_BYTES, text.length()));
                entries.add(whole(withMessage(header(start, text.substring(start.end(), cut)), text.substring(cut))));
            }
        } else if (divider.matches()) {
            buffer = Math.max(0, BUFFERS.indexOf(divider.group(1)));
        } else if (!text.isBlank()) {
            entries.add(RawEntry.stray(utf8(text).stripTrailing()));
        }
    }

    private RawEntry header(Matcher start, String paddedTag) {
        return new RawEntry(
                buffer,
                Integer.parseInt(start.group("pid")),
                Integer.parseInt(start.group("tid")),
                TimeUnit.SECONDS.toNanos(Long.parseLong(start.group("seconds"))) + Long.parseLong(start.group("nanos")),
                LEVELS.indexOf(start.group("level")),
                utf8(paddedTag).stripTrailing(),
                "");
    }

    /** One reading serves every entry that logd held then. If logd has dropped the record, what was printed stands. */
    private RawEntry whole(RawEntry cut) {
        if (!records.containsKey(Key.of(cut))) {
            records = recordsFrom.apply(cut).stream()
                    .collect(Collectors.toMap(Key::of, entry -> entry, (first, second) -> first));
        }
        return records.getOrDefault(Key.of(cut), cut);
    }

    private static RawEntry withMessage(RawEntry header, String escaped) {
        String bytes = ESCAPE.matcher(escaped).replaceAll(LongFormatDecoder::unescape);
        int end = bytes.length();
        while (end > 0 && RecordDecoder.isTerminator((byte) bytes.charAt(end - 1))) {
            end--;
        }
        return new RawEntry(
                header.buffer(),
                header.pid(),
                header.tid(),
                header.epochNanos(),
                header.priority(),
                header.tag(),
                utf8(bytes.substring(0, end)));
    }

    private static String unescape(MatchResult escape) {
        char plain = escape.group(1) != null
                ? (char) Integer.parseInt(escape.group(1), 16)
                : "\007\b\t\n\013\f\r\\".charAt("abtnvfr\\".indexOf(escape.group(2)));
        return Matcher.quoteReplacement(String.valueOf(plain));
    }

    private static String utf8(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }
}
