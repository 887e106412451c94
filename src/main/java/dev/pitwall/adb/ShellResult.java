package dev.pitwall.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.PitwallException;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * What a command printed, and how it ended.
 *
 * @param bytes its stdout
 */
@SuppressWarnings("ArrayRecordComponent") // A screenshot is too large to copy for nothing.
public record ShellResult(String program, byte[] bytes, String stderr, int exitCode) {
    private static final int MESSAGE_LENGTH = 400;

    public String stdout() {
        return new String(bytes, UTF_8);
    }

    /** Both streams: Android's tools disagree on which of them gets an error. */
    public String output() {
        return (stdout() + stderr).strip();
    }

    /** The start of what the command said, without a Java stack, for a message. */
    public String complaint() {
        String said = (stderr.isBlank() ? stdout() : stderr)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("at "))
                .limit(4)
                .collect(Collectors.joining(" "));
        return said.isEmpty() ? "(no output)" : StringUtils.abbreviate(said, MESSAGE_LENGTH);
    }

    /** This result if the command exited with 0; else throws {@code ADB_EXIT_<n>}. */
    public ShellResult orThrow() {
        if (exitCode != 0) {
            throw PitwallException.exited(
                    exitCode,
                    program + " failed on the device with exit code " + exitCode + ": "
                            + Strings.CS.removeEnd(complaint(), ".") + ". Check the arguments, and the device's log.");
        }
        return this;
    }
}
