package dev.pitwall.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Secrets;
import dev.pitwall.core.Threads;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The process's standard streams.
 *
 * @param out results alone; it is buffered, so flush after whatever a reader is waiting for
 * @param interactive whether a person is at both ends, to see colours and answer prompts
 */
public record Terminal(InputStream in, PrintStream out, PrintStream err, boolean interactive) {
    private static final Duration ANSWER_POLL = Duration.ofMillis(50);

    /** Prints one line of JSON. */
    public void printJson(Object value) {
        out.println(Json.write(Secrets.known().isEmpty() ? value : Secrets.hide(Json.tree(value))));
        out.flush();
    }

    /** Prints a verdict as one line of JSON, masked but for the files that it names. */
    public void printReport(Object value) {
        printJson(Masking.mask(Json.tree(value), Set.of("script", "screenshot")));
    }

    /** Text that may quote a device, with no password in it, and no control character left to act on a terminal. */
    public static String harmless(String text) {
        return Secrets.hide(text).replaceAll("[\\p{Cc}&&[^\\n\\t]]", "\ufffd");
    }

    /** Prints a diagnostic, masked, because it ends up in CI's logs. */
    public void note(String message) {
        err.println(harmless(Masking.mask(message)));
    }

    /** Prints why a command failed, and gives its exit code. */
    public int report(PitwallException failure) {
        note("pitwall: " + failure.getMessage() + " (" + failure.failure().code() + ")");
        return ExitCode.of(failure);
    }

    /** Asks a question on stderr, and gives the line typed; empty if nobody is there, or if the scope ends first. */
    public Optional<String> ask(String question, Scope scope) {
        if (!interactive || scope.isOver()) {
            return Optional.empty();
        }
        try {
            // What was typed before the question is no answer to it.
            takeTyped();
            err.print(harmless(question));
            err.flush();
            // Polled, because nothing can unblock a read of stdin.
            while (scope.pause(ANSWER_POLL)) {
                String typed = takeTyped();
                if (!typed.isEmpty()) {
                    return typed.lines().findFirst().map(String::strip);
                }
            }
            return Optional.empty();
        } catch (IOException closed) {
            return Optional.empty();
        }
    }

    /** Asks for a password without showing it; empty if nobody is there, or if none is typed. */
    public Optional<String> askPassword(String question, Scope scope) {
        Console console = interactive ? System.console() : null;
        if (console == null) {
            return Optional.empty();
        }
        // On a thread of its own, because nothing can unblock a read of the terminal.
        return scope.await(Threads.supply(
                "password-prompt",
                () -> Optional.ofNullable(console.readPassword("%s", question))
                        .map(String::new)
                        .filter(typed -> !typed.isEmpty())));
    }

    /** Shows each new stage of long work, and on a terminal its percentage too. */
    public Progress progress() {
        AtomicReference<String> last = new AtomicReference<>("");
        return (done, total, doing) -> {
            String line = interactive && total > 0 ? doing + " " + done * 10 / total * 10 + "%" : doing;
            if (!line.equals(last.getAndSet(line))) {
                note(line);
            }
        };
    }

    private String takeTyped() throws IOException {
        return new String(in.readNBytes(in.available()), UTF_8);
    }
}
