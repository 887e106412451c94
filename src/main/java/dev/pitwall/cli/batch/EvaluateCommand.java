package dev.pitwall.cli.batch;

import dev.pitwall.batch.RunOptions;
import dev.pitwall.batch.TestRunner;
import dev.pitwall.batch.eval.EvalTask;
import dev.pitwall.batch.eval.Evaluation;
import dev.pitwall.cli.Cli;
import dev.pitwall.cli.CommonOptions;
import dev.pitwall.cli.ExitCode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.PitwallException;
import dev.pitwall.model.Usage;
import dev.pitwall.model.setup.ModelConfig;
import dev.pitwall.model.setup.ModelSettings;
import dev.pitwall.report.JUnitReport;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.Session;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pitwall evaluate}. */
@Command(
        name = "evaluate",
        description = "Score a model on twenty tasks on the demo unit. Prints a JSON line a task, then the total.",
        footer = "%nExample: PITWALL_API_KEY=… pitwall evaluate --provider anthropic")
public final class EvaluateCommand implements Callable<Integer> {
    private final Cli cli;
    private final Supplier<Evaluation> evaluation;

    @Option(names = "--only", split = ",", paramLabel = "TASK", description = "Run just these tasks.")
    private List<String> only = new ArrayList<>();

    @Mixin
    private TestFlags flags = new TestFlags();

    private record Total(String provider, String model, long solved, int total, Usage tokens) {}

    public EvaluateCommand(Cli cli, Supplier<Evaluation> evaluation) {
        this.cli = cli;
        this.evaluation = evaluation;
    }

    @Override
    public Integer call() {
        Instant started = Instant.now();
        List<EvalTask> tasks = only.isEmpty()
                ? EvalTask.ALL
                : only.stream().map(EvaluateCommand::named).toList();
        RunOptions options = flags.resolve(cli.settings(), "");
        Session session = cli.session(new CommonOptions(), Caller.COMMAND_LINE).askingInstead(Approver.NOBODY);
        TestRunner.Job job = flags.job(cli, session, options, TerminalListener.Printed.NONE, cli.scope());
        List<Evaluation.Score> scores = new ArrayList<>();
        for (EvalTask task : tasks) {
            Evaluation.Score score = evaluation.get().score(task, flags.batchOutput(session.folders()), job);
            scores.add(score);
            cli.terminal().printReport(score);
        }
        ModelConfig model = new ModelSettings(cli.settings()).current();
        cli.terminal()
                .printJson(new Total(
                        model.provider().id(),
                        model.model(),
                        scores.stream().filter(Evaluation.Score::solved).count(),
                        scores.size(),
                        scores.stream().map(Evaluation.Score::tokens).reduce(Usage.NONE, Usage::plus)));
        flags.writeJUnit(
                new JUnitReport(
                        "pitwall.evaluate",
                        started,
                        scores.stream().map(Evaluation.Score::asJUnit).toList()),
                session.folders());
        return ExitCode.OK;
    }

    private static EvalTask named(String id) {
        return EvalTask.ALL.stream()
                .filter(task -> task.id().equals(id))
                .findFirst()
                .orElseThrow(() -> PitwallException.invalid("There is no task \"" + id + "\". Choose from: "
                        + EvalTask.ALL.stream().map(EvalTask::id).collect(Collectors.joining(", ")) + "."));
    }
}
