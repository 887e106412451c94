package dev.pitwall.demo.services.logcat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.demo.os.Text;
import dev.pitwall.demo.os.log.LogBuffer;
import dev.pitwall.demo.os.log.LogEntry;
import dev.pitwall.demo.os.log.Priority;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code logcat -v} chooses: one layout and any modifiers. Text here has a character for each byte, so that a
 * message that is not UTF-8 comes out as it went in.
 */
final class LogFormat {
    private static final int MAX_HEADER = 127;
    private static final int MAX_EVENT = 1023;
    private static final Set<String> LAYOUTS =
            Set.of("brief", "long", "process", "raw", "tag", "thread", "threadtime", "time");
    private static final Set<String> MODIFIERS = Set.of(
            "color", "descriptive", "epoch", "monotonic", "nsec", "printable", "uid", "usec", "UTC", "year", "zone");
    private static final Map<Integer, String> SHORT_NAMES =
            Map.of(0, "root", 1036, "logd", 1069, "lmkd", 2000, "shell");

    private final Set<String> modifiers = new HashSet<>();
    private final DateTimeFormatter date;
    private final DateTimeFormatter offset;
    private String layout = "threadtime";

    LogFormat(List<String> words, ZoneId deviceZone) {
        for (String word : words) {
            if (LAYOUTS.contains(word)) {
                layout = word;
            } else if (MODIFIERS.contains(word)) {
                modifiers.add(word);
            } else {
                throw new IllegalArgumentException("Invalid parameter '" + word + "' to -v.");
            }
        }
        ZoneId zone = modifiers.contains("UTC") ? ZoneOffset.UTC : deviceZone;
        date = DateTimeFormatter.ofPattern((modifiers.contains("year") ? "yyyy-" : "") + "MM-dd HH:mm:ss", Locale.ROOT)
                .withZone(zone);
        offset = DateTimeFormatter.ofPattern(" Z", Locale.ROOT).withZone(zone);
    }

    byte[] format(LogEntry entry) {
        char level = Priority.LETTERS.charAt(entry.priority().code());
        String tag = new String(entry.tag().getBytes(UTF_8), ISO_8859_1);
        String padded = tag + " ".repeat(Math.max(0, 8 - tag.length()));
        String pid = uid(entry) + pad(entry.source().pid());
        String tid = pad(entry.source().tid());
        String message = cut(entry);
        if (layout.equals("long")) {
            String header = "[ " + time(entry) + " " + pid + ":" + tid + " " + level + "/" + padded + " ]\n";
            return (header.substring(0, Math.min(MAX_HEADER, header.length())) + printable(message) + "\n\n")
                    .getBytes(ISO_8859_1);
        }
        String prefix = switch (layout) {
            case "brief" -> level + "/" + padded + "(" + pid + "): ";
            case "process" -> level + "(" + pid + ") ";
            case "raw" -> "";
            case "tag" -> level + "/" + padded + ": ";
            case "thread" -> level + "(" + pid + ":" + tid + ") ";
            case "time" -> time(entry) + " " + level + "/" + padded + "(" + pid + "): ";
            default -> time(entry) + " " + pid.replace(':', ' ') + " " + tid + " " + level + " " + padded + ": ";
        };
        String suffix = layout.equals("process") ? "  (" + tag + ")" : "";
        if (modifiers.contains("color")) {
            prefix = "\033[" + (level == 'W' ? 33 : level == 'E' || level == 'F' ? 31 : level == 'I' ? 32 : 34) + "m"
                    + prefix;
            suffix += "\033[0m";
        }
        String lines = message.endsWith("\n") ? message.substring(0, message.length() - 1) : message;
        return Stream.of(lines.split("\n", -1))
                .map(this::printable)
                .collect(Collectors.joining(suffix + "\n" + prefix, prefix, suffix + "\n"))
                .getBytes(ISO_8859_1);
    }

    private String time(LogEntry entry) {
        boolean monotonic = modifiers.contains("monotonic");
        Instant time = Instant.ofEpochSecond(
                0, monotonic ? entry.stamp().uptimeNanos() : entry.stamp().epochNanos());
        int digits = modifiers.contains("nsec") ? 9 : modifiers.contains("usec") ? 6 : 3;
        String fraction = "." + Integer.toString(1_000_000_000 + time.getNano()).substring(1, 1 + digits);
        if (monotonic || modifiers.contains("epoch")) {
            return Text.format(monotonic ? "%6d" : "%19d", time.getEpochSecond()) + fraction;
        }
        return date.format(time)
                + fraction
                + (modifiers.contains("zone") || modifiers.contains("UTC") ? offset.format(time) : "");
    }

    private String uid(LogEntry entry) {
        int uid = entry.source().uid();
        return modifiers.contains("uid")
                ? Text.format("%5s:", SHORT_NAMES.getOrDefault(uid, Integer.toString(uid)))
                : "";
    }

    /** logcat writes an event out in a buffer of 1 KB, and marks one that does not fit. */
    private static String cut(LogEntry entry) {
        String message = entry.rawMessage();
        return entry.buffer() == LogBuffer.EVENTS && message.length() > MAX_EVENT
                ? message.substring(0, MAX_EVENT - 1) + "!"
                : message;
    }

    private String printable(String bytes) {
        if (!modifiers.contains("printable")) {
            return bytes;
        }
        boolean wellFormed = new String(bytes.getBytes(ISO_8859_1), UTF_8).indexOf('\ufffd') < 0;
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < bytes.length(); index++) {
            char c = bytes.charAt(index);
            int named = "\007\b\013\f\r\\".indexOf(c);
            if (named >= 0) {
                text.append('\\').append("abvfr\\".charAt(named));
            } else if ((c < ' ' && c != '\t') || (c > 0x7f && !wellFormed)) {
                text.append(Text.format("\\x%02X", (int) c));
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }

    private static String pad(int number) {
        String digits = Integer.toString(number);
        return " ".repeat(Math.max(0, 5 - digits.length())) + digits;
    }
}
