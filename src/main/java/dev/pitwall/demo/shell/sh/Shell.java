package dev.pitwall.demo.shell.sh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.demo.os.files.FileError;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Invocation;
import dev.pitwall.demo.shell.MemoryLimit;
import dev.pitwall.demo.shell.Registry;
import dev.pitwall.demo.shell.sh.syntax.Node;
import dev.pitwall.demo.shell.sh.syntax.Parser;
import dev.pitwall.demo.shell.sh.syntax.ShellError;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;

/** {@code sh}: runs {@code -c}'s text, a file, or the lines of its input; and finds and starts programs. */
public final class Shell implements Command {
    static final String PATH = "/system/bin/sh";

    /** Of the jobs and the shells that shells start, all together. */
    private static final int MAX_CHILDREN = 200;

    private final Android android;
    private final Registry registry;
    private final Semaphore freeSlots = new Semaphore(MAX_CHILDREN);

    public Shell(Android android, Registry registry) {
        this.android = android;
        this.registry = registry;
    }

    /** Runs a command line as adbd does, in a fresh shell; with none, the lines of the input. */
    public int runLine(String line, InputStream in, OutputStream out, OutputStream err)
            throws IOException, InterruptedException {
        Map<String, String> environment = Map.of(
                "PWD", "/",
                "PATH", "/system/bin",
                "TMPDIR", "/data/local/tmp",
                "EXTERNAL_STORAGE", "/sdcard",
                "$", Integer.toString(android.processes().nextPid()));
        return interpret(
                new Invocation("sh", line.isEmpty() ? List.of() : List.of("-c", line), environment, in, out, err));
    }

    @Override
    public int run(Invocation call) throws IOException, InterruptedException {
        Jobs.takeSlot(freeSlots);
        try {
            return interpret(call);
        } finally {
            freeSlots.release();
        }
    }

    /** Runs the program that the invocation names. */
    public int start(Invocation call) throws IOException, InterruptedException {
        Invocation named = call.as(call.name().replaceFirst("^(/system)?/bin/", ""), call.args());
        Optional<Command> program = registry.programs().find(named);
        if (program.isEmpty()) {
            return call.fail(127, PATH + ": " + call.name() + ": inaccessible or not found");
        }
        registry.started().tell(named);
        try {
            return program.get().run(named);
        } catch (FileError e) {
            return call.fail(1, named.name() + ": " + e.reason());
        } catch (IllegalArgumentException | IllegalStateException | SecurityException e) {
            return reportException(named, e);
        }
    }

    /** Prints what Android's {@code ShellCommand} does when a command throws, and returns its exit code. */
    public static int reportException(Invocation call, RuntimeException thrown) throws IOException {
        return call.fail(
                255,
                "\nException occurred while executing '" + call.arg(0) + "':\n" + thrown
                        + "\n\tat android.os.ShellCommand.exec(ShellCommand.java:38)"
                        + "\n\tat android.os.Binder.shellCommand(Binder.java:1092)");
    }

    private int interpret(Invocation call) throws IOException, InterruptedException {
        boolean inline = call.arg(0).equals("-c");
        var variables = new Variables(
                call.environment(), call.args().stream().skip(inline ? 3 : 1).toList());
        var io = new Streams(call.in(), call.out(), call.err());
        try (var shell = new Interpreter(variables, new Jobs(freeSlots), android.files(), this::start)) {
            if (call.args().isEmpty()) {
                return runInput(shell, io);
            }
            return shell.runScript(Parser.parse(inline ? call.arg(1) : readScript(call.path(call.arg(0)))), io);
        } catch (ShellError e) {
            return io.fail(String.valueOf(e.getMessage()));
        }
    }

    private String readScript(String path) throws IOException {
        try (InputStream in = android.files().open(path)) {
            return MemoryLimit.readAll(in);
        }
    }

    private static int runInput(Interpreter shell, Streams io) throws IOException, InterruptedException {
        int status = 0;
        while (!shell.hasExited()) {
            try {
                Optional<Node> command = nextCommand(io.in());
                if (command.isEmpty()) {
                    break;
                }
                status = shell.runScript(command.get(), io);
            } catch (ShellError e) {
                status = io.fail(String.valueOf(e.getMessage()));
            }
        }
        return status;
    }

    /** Reads no more lines than make a whole command, which may want the rest. A terminal's Enter is a return. */
    private static Optional<Node> nextCommand(InputStream in) throws IOException {
        StringBuilder text = new StringBuilder();
        while (true) {
            String line = new String(MemoryLimit.readLine(in, "\r\n"), UTF_8);
            MemoryLimit.check(text.append(line.replace('\r', '\n')).length());
            try {
                return text.isEmpty() ? Optional.empty() : Optional.of(Parser.parse(text.toString()));
            } catch (ShellError.Unfinished e) {
                if (line.isEmpty()) {
                    throw e;
                }
            }
        }
    }
}
