package dev.pitwall.tools;

import dev.pitwall.core.Secrets;
import dev.pitwall.device.passwords.PasswordEntry;
import dev.pitwall.journal.JournalEntry;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/**
 * A call that entered a password, by whatever tool. It is kept as the typing that would do the same.
 *
 * @param text what was typed, with {@link Secrets#HIDDEN} for each of {@code parts}
 * @param singleKey whether it was so little that the screen, or the reason given for it, would tell what
 */
public record SecretInput(int display, String text, List<PasswordEntry.Part> parts, boolean singleKey) {
    public static SecretInput key(int display, PasswordEntry.Part part) {
        return new SecretInput(display, Secrets.HIDDEN, List.of(part), true);
    }

    /** For input whose first part adds to this one's last. */
    public SecretInput continuedBy(SecretInput next) {
        return new SecretInput(
                display,
                Strings.CS.removeEnd(text, Secrets.HIDDEN) + next.text,
                Stream.concat(parts.stream().limit(parts.size() - 1L), next.parts.stream())
                        .toList(),
                next.singleKey);
    }

    JournalEntry inPlaceOf(JournalEntry entry) {
        return singleKey ? entry.asPasswordKey() : entry.asTyping(text, entry.result());
    }
}
