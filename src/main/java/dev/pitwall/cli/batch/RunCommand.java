package dev.pitwall.cli.batch;

import dev.pitwall.batch.RunOptions;
import dev.pitwall.batch.TaskFolder;
import dev.pitwall.batch.TestRunner;
import dev.pitwall.batch.cases.TaskId;
import dev.pitwall.batch.cases.TestCase;
import dev.pitwall.cli.Cli;
import dev.pitwall.cli.PitwallCommand;
import dev.pitwall.core.Caller;
import dev.pitwall.core.PitwallException;
import dev.pitwall.tools.DeviceChoice;
import dev.pitwall.tools.Session;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pitwall run}. */
@Command(
        name = "run",
        description = "Run one plain-language test, printing its events as JSON Lines.",
        footer = "%nExample: pitwall run --demo --provider anthropic --instructions \"Turn the A/C on\"")
public final class RunCommand extends PitwallCommand {
    private final Supplier<TestRunner> runner;

    @Option(
            names = "--device-id",
            paramLabel = "SERIAL",
            description = "The device; a host:port is connected first. Required, unless --serial or --demo is given.")
    private @Nullable String deviceId;

    @Option(
            names = "--instructions",
            required = true,
            paramLabel = "TEXT",
            description = "What to do and what to check.")
    private String instructions = "";

    @Option(names = "--task-id", paramLabel = "ID", description = "Names the output folder. Default: a UUID.")
    private @Nullable String taskId;

    @Option(names = "--task-name", paramLabel = "TEXT", description = "The test's name in reports.")
    private String taskName = "";

    @Option(names = "--device-name", paramLabel = "TEXT", description = "The device's name in the report.")
    private String deviceName = "";

    @Mixin
    private TestFlags flags = new TestFlags();

    public RunCommand(Cli cli, Supplier<TestRunner> runner) {
        super(cli);
        this.runner = runner;
    }

    @Override
    public Integer call() {
        Instant started = Instant.now();
        TestCase test =
                new TestCase(taskId == null ? TaskId.random() : new TaskId(taskId), taskName, instructions, null);
        Session session = cli.open(common, Caller.COMMAND_LINE);
        if (deviceId == null && !common.demo() && session.device() instanceof DeviceChoice.OnlyOne) {
            throw PitwallException.invalid("Say which device to test with --device-id, or use --demo.");
        }
        RunOptions options = flags.resolve(cli.settings(), deviceName);
        Path output = flags.batchOutput(session.folders());
        TaskFolder folder =
                new TaskFolder(flags.output == null ? output.resolve(test.id().value()) : output);
        TestRunner.Job job = flags.job(cli, session, options, TerminalListener.Printed.TASK_EVENTS, cli.scope());
        DeviceChoice device = deviceId == null ? session.device() : new DeviceChoice.BySerial(deviceId);
        return flags.conclude(List.of(runner.get().run(test, device, folder, job)), started, session.folders());
    }
}
