package dev.pitwall.device.metrics;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks labelled numbers and per-process blocks out of a dump, wherever a version or a vendor has put them. */
final class DumpFields {
    private static final int MAX_COMPLAINT_LENGTH = 200;
    private static final Pattern COMPLAINT = Pattern.compile(
            "Permission Denial|Permission denied|SecurityException|DUMP TIMEOUT|Can't find service|No process found"
                    + "|Failure while dumping|Got a RemoteException|Error dumping|Error with service|Unknown command"
                    + "|Unknown argument|Bad activity command|not found|No such file|^Error",
            Pattern.CASE_INSENSITIVE);

    private DumpFields() {}

    /** The line in which a command refused. {@code dumpsys} exits 0 whatever happened, so its words must be read. */
    static Optional<String> complaint(String output) {
        return output.lines()
                .map(String::strip)
                .filter(line -> COMPLAINT.matcher(line).find())
                .findFirst()
                .map(line -> line.substring(0, Math.min(line.length(), MAX_COMPLAINT_LENGTH)));
    }

    /** A number after {@code label}. Something must follow it, or it could be the start of a number that was cut. */
    static Pattern number(String label) {
        return Pattern.compile(label + "[ \\t]*(-?\\d{1,15})(?=\\D)", Pattern.MULTILINE);
    }

    static @Nullable Long find(Pattern number, String text) {
        Matcher found = number.matcher(text);
        return found.find() ? Long.valueOf(found.group(1)) : null;
    }

    /** The part of a dump that is about {@code pid}, since one name can run once for each user; else the first part. */
    static String processBlock(Pattern heading, String dump, @Nullable Integer pid) {
        List<MatchResult> headings = heading.matcher(dump).results().toList();
        int chosen = Math.max(
                0, headings.stream().map(found -> found.group(1)).toList().indexOf(String.valueOf(pid)));
        return headings.isEmpty()
                ? dump
                : dump.substring(
                        headings.get(chosen).start(),
                        chosen + 1 < headings.size() ? headings.get(chosen + 1).start() : dump.length());
    }
}
