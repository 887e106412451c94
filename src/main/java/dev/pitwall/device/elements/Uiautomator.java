package dev.pitwall.device.elements;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.adb.ShellResult;
import dev.pitwall.core.Scope;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Runs {@code uiautomator dump} once, and finds out how it ended. Its exit code does not say. */
final class Uiautomator {
    private static final String TIMED_OUT = "exit=124";
    private static final String KILLED = "exit=137";
    private static final int CRASH_LINES = 60;

    private final DeviceLink link;

    /** How a dump ended. */
    sealed interface Outcome {}

    record Dumped(String xml) implements Outcome {}

    /** The screen was not quiet for a second in the time that it had. */
    record NeverIdle() implements Outcome {}

    record NoRoot() implements Outcome {}

    /** Android lets in one UiAutomation client at a time. */
    record HeldByAnother() implements Outcome {}

    record Failed(String complaint) implements Outcome {}

    Uiautomator(DeviceLink link) {
        this.link = link;
    }

    /** @param timeout when to stop waiting for quiet, if that is sooner than uiautomator's own ten seconds */
    Outcome dump(@Nullable Duration timeout, Scope scope) {
        ShellResult result = link.run(command(timeout), scope);
        String output = result.stdout();
        int start = output.indexOf("<?xml");
        if (start >= 0) {
            return new Dumped(output.substring(start));
        }
        String said = result.output();
        if (said.contains("could not get idle state") || said.contains(TIMED_OUT)) {
            return new NeverIdle();
        }
        // With no window to describe, --windows writes no file and reports success.
        if (said.contains("null root node") || said.contains("dumped to")) {
            return new NoRoot();
        }
        return isHeld(said) || (said.contains(KILLED) && isHeld(lastCrash(scope)))
                ? new HeldByAnother()
                : new Failed(
                        StringUtils.substringBefore(result.complaint(), "cat: ").strip());
    }

    /**
     * A failed dump leaves any older file in place, so each gets a file of its own. An Android that has no
     * {@code --windows} ignores it.
     */
    private static Command command(@Nullable Duration timeout) {
        String file = "/data/local/tmp/pitwall-ui-" + Long.toHexString(System.nanoTime()) + ".xml";
        Command program = timeout == null
                ? Command.of("uiautomator")
                : Command.of("timeout", timeout.toMillis() / 1000.0, "uiautomator");
        return program.with("dump", "--windows", file)
                .then(Command.script("echo exit=$?"))
                .then(Command.of("cat", file))
                .then(Command.of("rm", "-f", file));
    }

    /** When uiautomator crashes the shell says only "Killed"; the reason is in the log. */
    private String lastCrash(Scope scope) {
        String log = link.run(Command.of("logcat", "-b", "crash", "-t", CRASH_LINES), scope)
                .stdout();
        return StringUtils.substringAfterLast(log, "FATAL EXCEPTION");
    }

    private static boolean isHeld(String text) {
        return text.contains("already registered");
    }
}
