package dev.pitwall.device.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.adb.ShellStream;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Sizes;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Several commands in one round trip, each with its own output. Whatever came before a hang is kept. */
public final class CommandBatch {
    private static final int MAX_BYTES = 32 << 20;
    private static final String MARK = "#pitwall ";
    /** Not anchored to a line's start, because the command before may not have ended its last line. */
    private static final Pattern MARKS = Pattern.compile(MARK + "\\d+\\r?\\n");

    private final List<Command> commands = new ArrayList<>();
    private List<String> outputs = List.of();
    private String cutShortBecause = "the device's answer was cut short";

    /** What one command printed, on either stream. It can be read once the batch has run. */
    public Supplier<Reading<String>> add(Command command) {
        int index = commands.size();
        commands.add(command);
        return () ->
                index < outputs.size() ? Reading.of(outputs.get(index)) : new Reading.Unavailable<>(cutShortBecause);
    }

    /** Throws only if no command finished, or the scope has ended. */
    public void run(DeviceLink link, Scope scope) {
        Command all = Command.of("echo", MARK + 0);
        for (int i = 0; i < commands.size(); i++) {
            all = all.then(Command.script(commands.get(i) + " 2>&1")).then(Command.of("echo", MARK + (i + 1)));
        }
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (ShellStream shell = link.shell(all, scope.limitedTo(link.server().timeout()))) {
            shell.pump(chunk -> keep(chunk, printed), stderr -> {});
            outputs = finishedOutputs(printed);
        } catch (PitwallException e) {
            scope.check();
            outputs = finishedOutputs(printed);
            cutShortBecause = e.getMessage();
            if (outputs.isEmpty() || e.code() != ErrorCode.ADB_KILLED) {
                throw e;
            }
        }
    }

    private static void keep(byte[] chunk, ByteArrayOutputStream printed) {
        if (printed.size() > MAX_BYTES) {
            throw PitwallException.refused("The device printed more than " + Sizes.format(MAX_BYTES)
                    + " and had not finished. Check its shell.");
        }
        printed.writeBytes(chunk);
    }

    private static List<String> finishedOutputs(ByteArrayOutputStream printed) {
        List<String> parts = List.of(MARKS.split(printed.toString(UTF_8), -1));
        return parts.size() < 2 ? List.of() : parts.subList(1, parts.size() - 1);
    }
}
