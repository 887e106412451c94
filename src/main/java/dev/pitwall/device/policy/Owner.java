package dev.pitwall.device.policy;

import static dev.pitwall.core.Patterns.number;

import java.util.List;
import java.util.regex.Pattern;

/** An app that manages the device, or one user of it. */
public record Owner(int user, String admin, boolean deviceOwner, boolean profileOwner) {
    private static final Pattern LINE = Pattern.compile("^User +(\\d{1,6}): admin=([^,\\s]+)(.*)$", Pattern.MULTILINE);

    /** Reads {@code dpm list-owners}. */
    static List<Owner> parse(String output) {
        return LINE.matcher(output)
                .results()
                .map(line -> new Owner(
                        number(line, 1),
                        line.group(2),
                        line.group(3).contains(",DeviceOwner"),
                        line.group(3).contains(",ProfileOwner")))
                .toList();
    }
}
