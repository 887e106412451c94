package dev.pitwall.device.system;

import java.util.List;

/** dumpsys's way of nesting: what belongs to a heading is indented further than it. */
public final class IndentedText {
    private IndentedText() {}

    /** The first line that starts with {@code heading}, and the lines nested under it; empty if there is none. */
    public static String under(String dump, String heading) {
        List<String> rest = dump.lines()
                .filter(line -> !line.isBlank())
                .dropWhile(line -> !line.stripLeading().startsWith(heading))
                .toList();
        int end = Math.min(1, rest.size());
        while (end < rest.size() && indent(rest.get(end)) > indent(rest.get(0))) {
            end++;
        }
        return String.join("\n", rest.subList(0, end));
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
