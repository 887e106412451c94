package dev.pitwall.settings;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.PitwallException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code NAME=value} lines of {@code config.env}, as shells and dotenv tools write them. Nothing is expanded. */
record ConfigFile(Map<String, String> variables) {
    private static final int MAX_BYTES = 1 << 20;
    private static final Pattern ASSIGNMENT = Pattern.compile("(?:export\\s+)?([\\w.]+)\\s*=(.*)", Pattern.DOTALL);
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1\\s*+(?:#.*)?", Pattern.DOTALL);
    private static final Pattern COMMENT = Pattern.compile("\\s#");

    static ConfigFile in(Path folder) {
        Path file = folder.resolve("config.env");
        return parse(Files.isRegularFile(file) ? HostFiles.readTextLeniently(file, MAX_BYTES) : "");
    }

    static ConfigFile parse(String text) {
        Map<String, String> variables = new HashMap<>();
        List<String> lines = text.lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher assignment = ASSIGNMENT.matcher(line);
            if (assignment.matches()) {
                String value = value(assignment.group(2));
                // Bad bytes in a comment change nothing, and must not stop every command in that folder.
                if (value.contains("\uFFFD")) {
                    throw HostFiles.notUtf8("config.env");
                }
                variables.put(assignment.group(1), value);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                // The line may hold a key, so the message gives only its number.
                throw new PitwallException(
                        ErrorCode.FILE_INVALID,
                        "Line " + (i + 1)
                                + " of config.env is not NAME=value. Mend it, or start it with # to make it a comment.");
            }
        }
        return new ConfigFile(variables);
    }

    private static String value(String written) {
        Matcher quoted = QUOTED.matcher(written.strip());
        return quoted.matches() ? quoted.group(2) : COMMENT.split(written, 2)[0].strip();
    }
}
