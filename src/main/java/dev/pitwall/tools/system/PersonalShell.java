package dev.pitwall.tools.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.ShellResult;
import dev.pitwall.adb.ShellStream;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Failure;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Risk;
import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.JournalEntry;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The shell behind the window's Shell pane. It is no tool, so nothing but a person's keyboard reaches it, and it is as
 * free as {@code adb shell}. Each line is a command of its own, started in the folder of the last {@code cd}.
 */
public final class PersonalShell {
    private static final Pattern ONLY_CD = Pattern.compile("cd(\\s[^;&|]*)?");

    private final DeviceController device;
    private final Journal journal;
    private volatile String folder = "/";
    private volatile @Nullable ShellStream running;

    public PersonalShell(DeviceController device, Journal journal) {
        this.device = device;
        this.journal = journal;
    }

    public String folder() {
        return folder;
    }

    /** Runs a line until it ends or {@code scope} does, journals it as {@code adb_shell}, and gives its exit code. */
    public int run(String line, Writer output, Scope scope) {
        Instant start = Instant.now();
        Failure failure = null;
        try {
            return ONLY_CD.matcher(line.strip()).matches()
                    ? changeFolder(line, output, scope)
                    : stream(line, output, scope);
        } catch (PitwallException e) {
            failure = e.failure();
            throw e;
        } finally {
            journal.append(new JournalEntry(
                    start,
                    device.key(),
                    Caller.WINDOW,
                    new Invocation("adb_shell", Json.tree(new ShellTool.AdbShell(line))),
                    Risk.DANGEROUS,
                    Duration.between(start, Instant.now()),
                    null,
                    failure));
        }
    }

    /** Gives a line to the command that is running, if one is. */
    public void type(String line) {
        Optional.ofNullable(running).ifPresent(shell -> shell.write((line + "\n").getBytes(UTF_8)));
    }

    private int changeFolder(String line, Writer output, Scope scope) {
        // The present folder may have been removed, and must not bar the way out of it. The line may end in a comment.
        Command change = Command.script(Command.of("cd", folder) + " 2>/dev/null; { " + line + "\n} >/dev/null && pwd");
        ShellResult result = device.link().run(change, scope);
        if (result.exitCode() == 0) {
            folder = result.stdout().strip();
        }
        new PrintWriter(output).append(result.stderr()).flush();
        return result.exitCode();
    }

    private int stream(String line, Writer output, Scope scope) {
        Command inFolder = Command.script(Command.of("cd", folder) + " || exit; " + line);
        try (ShellStream shell = device.link().shell(inFolder, scope);
                PrintStream stdout = decoding(output);
                PrintStream stderr = decoding(output)) {
            running = shell;
            return shell.pump(stdout::writeBytes, stderr::writeBytes);
        } finally {
            running = null;
        }
    }

    /** A chunk may end inside a character. */
    private static PrintStream decoding(Writer output) {
        return Uncheck.get(() -> new PrintStream(
                WriterOutputStream.builder()
                        .setWriter(output)
                        .setCharset(UTF_8)
                        .setWriteImmediately(true)
                        .get(),
                false,
                UTF_8));
    }
}
