package dev.pitwall.batch.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.Excerpts;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** Names a test and its output folder, so it is always one safe file name on every system. */
public record TaskId(String value) {
    private static final int MAX_LENGTH = 100;
    private static final Pattern SAFE =
            Pattern.compile("[\\p{L}\\p{N}_]([\\p{L}\\p{M}\\p{N}_ .#+()-]*[\\p{L}\\p{M}\\p{N}_#+()-])?");
    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?", Pattern.CASE_INSENSITIVE);

    public TaskId {
        if (value.getBytes(UTF_8).length > MAX_LENGTH
                || !SAFE.matcher(value).matches()
                || WINDOWS_DEVICE.matcher(value).matches()) {
            throw PitwallException.invalid("The task id " + Json.write(Excerpts.clip(value, MAX_LENGTH))
                    + " cannot name a folder. Use up to " + MAX_LENGTH
                    + " letters, digits, dots, dashes and underscores, starting with a letter or a digit.");
        }
    }

    public static TaskId random() {
        return new TaskId(UUID.randomUUID().toString());
    }

    /** Two ids with the same key would share a folder on macOS or Windows. */
    String folderKey() {
        return Normalizer.normalize(value, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return value;
    }
}
