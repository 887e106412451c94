package dev.pitwall.batch.cases;

import dev.pitwall.core.Excerpts;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Secrets;
import dev.pitwall.device.apps.PackageName;
import org.jspecify.annotations.Nullable;

/**
 * One plain-language test.
 *
 * @param app the app under test, if the case names one
 */
public record TestCase(
        TaskId id,
        String name,
        String instruction,
        @Nullable PackageName app) {
    public static final int MAX_INSTRUCTION_LENGTH = 20_000;

    public TestCase {
        if (instruction.isBlank()) {
            throw PitwallException.invalid("The instruction is empty. Say what to do and what to check.");
        }
        if (instruction.length() > MAX_INSTRUCTION_LENGTH) {
            throw PitwallException.invalid("The instruction is over the limit of " + MAX_INSTRUCTION_LENGTH
                    + " characters. Split it into several cases.");
        }
    }

    /** What a list shows: the name, else the start of the instruction. */
    public String title() {
        return Excerpts.line(name.isBlank() ? instruction : name, 100);
    }

    public TestCase withoutSecrets() {
        return new TestCase(
                id, Secrets.hide(name), Excerpts.clip(Secrets.hide(instruction), MAX_INSTRUCTION_LENGTH), app);
    }
}
