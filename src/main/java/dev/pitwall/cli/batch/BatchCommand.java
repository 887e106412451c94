package dev.pitwall.cli.batch;

import dev.pitwall.batch.Batch;
import dev.pitwall.batch.RunOptions;
import dev.pitwall.batch.TestResult;
import dev.pitwall.batch.TestRunner;
import dev.pitwall.batch.cases.CaseFile;
import dev.pitwall.batch.cases.TestCase;
import dev.pitwall.cli.Cli;
import dev.pitwall.cli.PitwallCommand;
import dev.pitwall.core.Caller;
import dev.pitwall.core.HostFiles;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.journal.StopSwitch;
import dev.pitwall.tools.DeviceChoice;
import dev.pitwall.tools.HostFolders;
import dev.pitwall.tools.Session;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pitwall batch}. */
@Command(
        name = "batch",
        description = "Run plain-language tests on several devices at once, printing progress as JSON Lines.",
        footer = "%nExample: pitwall batch --devices 10.0.0.7:5555 10.0.0.8:5555 --file cases.json --junit results.xml")
public final class BatchCommand extends PitwallCommand {
    private final Supplier<TestRunner> runner;
    private final StopSwitch stop;

    @Option(
            names = "--devices",
            arity = "1..*",
            paramLabel = "SERIAL",
            description =
                    "One worker each; a host:port is connected first. Required, unless --serial or --demo is given.")
    private List<String> devices = new ArrayList<>();

    @Option(
            names = "--file",
            paramLabel = "FILE",
            description = "The cases: {\"test-cases\": [{\"instruction\": …}]}; - is stdin.")
    private @Nullable String file;

    @Option(names = "--test-cases", paramLabel = "JSON", description = "The same, given in place.")
    private @Nullable String inline;

    @Mixin
    private TestFlags flags = new TestFlags();

    public BatchCommand(Cli cli, Supplier<TestRunner> runner, StopSwitch stop) {
        super(cli);
        this.runner = runner;
        this.stop = stop;
    }

    @Override
    public Integer call() throws IOException {
        Instant started = Instant.now();
        Session session = cli.open(common, Caller.COMMAND_LINE);
        List<TestCase> cases = cases(session.folders());
        if (devices.isEmpty() && !common.demo() && session.device() instanceof DeviceChoice.OnlyOne) {
            throw PitwallException.invalid("Say which devices to test with --devices, or use --demo.");
        }
        RunOptions options = flags.resolve(cli.settings(), "");
        List<DeviceChoice> choices = devices.isEmpty()
                ? List.of(session.device())
                : devices.stream().<DeviceChoice>map(DeviceChoice.BySerial::new).toList();
        Scope scope = cli.scope().child();
        Subscription guard = stop.guard(scope);
        try (guard) {
            TestRunner.Job job = flags.job(cli, session, options, TerminalListener.Printed.BATCH_EVENTS, scope);
            List<TestResult> results =
                    new Batch(runner.get(), cases, flags.batchOutput(session.folders()), job).runOn(choices);
            return flags.conclude(results, started, session.folders());
        }
    }

    private List<TestCase> cases(HostFolders folders) throws IOException {
        if (inline != null && file == null) {
            return CaseFile.parse(inline, "--test-cases");
        }
        if (inline != null || file == null) {
            throw PitwallException.invalid("Give the cases with either --file or --test-cases.");
        }
        return file.equals("-")
                ? CaseFile.parse(HostFiles.readText(cli.terminal().in(), "stdin", CaseFile.MAX_BYTES), "stdin")
                : CaseFile.read(folders.base().resolve(file));
    }
}
