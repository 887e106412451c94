package dev.pitwall.cli.repro;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.cli.Cli;
import dev.pitwall.cli.CommonOptions;
import dev.pitwall.cli.ExitCode;
import dev.pitwall.cli.Terminal;
import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.SecretName;
import dev.pitwall.crash.Crash;
import dev.pitwall.repro.run.ReplayResult;
import dev.pitwall.repro.run.Replayer;
import dev.pitwall.repro.run.ScriptRuns;
import dev.pitwall.repro.script.AdbExport;
import dev.pitwall.repro.script.ReproRate;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Verdict;
import dev.pitwall.tools.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pitwall replay}. */
@Command(
        name = "replay",
        description =
                "Run a script with no model. Exits 1 while its bug is there or its test fails, and 125 if it cannot be carried out.",
        footer = "%nExample: git bisect run sh -c './install.sh && pitwall replay crash.json'")
public final class ReplayCommand implements Callable<Integer> {
    private static final int MAX_TIMES = 10_000;

    private final Cli cli;
    private final Supplier<ScriptRuns> runs;
    private final Function<Path, Script> reader;

    @Parameters(paramLabel = "SCRIPT", description = "The script, or an evidence bundle.")
    private Path file = Path.of("");

    @Option(
            names = "--times",
            paramLabel = "N",
            description = "How many attempts. Default: enough for the rate that the script recorded.")
    private @Nullable Integer times;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the result as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--as-adb", description = "Run nothing: print the script as a shell script of adb commands.")
    private boolean asAdb;

    @Mixin
    private CommonOptions options = new CommonOptions();

    /** What is printed; {@code highestRate} is what the clean attempts still allow. */
    record Printed(
            Verdict verdict,
            int attempts,
            int reproduced,
            @Nullable Integer failed,
            @Nullable List<Double> interval,
            @Nullable Double highestRate,
            String summary,
            @Nullable Path screenshot,
            List<String> notes,
            List<String> otherCrashes) {}

    public ReplayCommand(Cli cli, Supplier<ScriptRuns> runs, Function<Path, Script> reader) {
        this.cli = cli;
        this.runs = runs;
        this.reader = reader;
    }

    @Override
    public Integer call() {
        if (times != null && (times < 1 || times > MAX_TIMES)) {
            throw PitwallException.invalid("--times must be from 1 to " + MAX_TIMES + ".");
        }
        Session unopened = cli.session(options, Caller.COMMAND_LINE);
        Path base = unopened.folders().base();
        Script script = read(base.resolve(file), unopened);
        Terminal terminal = cli.terminal();
        if (asAdb) {
            terminal.out().print(AdbExport.of(script, runs.get().catalogue()));
            return ExitCode.OK;
        }
        ReplayResult replay = replay(script, base.resolve(file));
        terminal.note(
                replay.verdict() == Verdict.INCONCLUSIVE ? "Inconclusive. " + replay.summary() : replay.summary());
        replay.notes().forEach(terminal::note);
        PhasePrinter.noteOtherCrashes(replay.otherCrashes(), terminal);
        terminal.printReport(printed(replay, script.expect() != null));
        if (junit != null) {
            try {
                replay.toJUnit(String.valueOf(file.getFileName())).writeTo(base.resolve(junit));
            } catch (PitwallException e) {
                terminal.note("pitwall: " + e.getMessage());
                return ExitCode.INCONCLUSIVE;
            }
        }
        return switch (replay.verdict()) {
            case NOT_REPRODUCED, PASSED -> ExitCode.OK;
            case REPRODUCED, FAILED -> ExitCode.FAILED;
            case INCONCLUSIVE -> ExitCode.INCONCLUSIVE;
        };
    }

    static @Nullable List<Double> interval(ReproRate rate) {
        return rate.reproduced() == 0 ? null : List.of(rounded(rate.low()), rounded(rate.high()));
    }

    /** Exit code 1 says that the bug is there, so a script that cannot be read is wrong usage, whatever the cause. */
    private Script read(Path path, Session session) {
        try {
            Script script = reader.apply(path);
            runs.get().check(script, ScriptRuns.besideFile(path, session));
            return script;
        } catch (PitwallException e) {
            throw new PitwallException(ErrorCode.ARGS_INVALID, e.getMessage(), e);
        }
    }

    private ReplayResult replay(Script script, Path path) {
        try {
            Session session = ScriptRuns.besideFile(path, cli.open(options, Caller.COMMAND_LINE));
            for (SecretName name : runs.get().missingSecrets(script.everyStep(), session)) {
                cli.terminal()
                        .askPassword("The script types " + name.placeholder() + ". Enter it: ", cli.scope())
                        .ifPresent(value -> session.memory().giveSecret(name, value));
            }
            return new Replayer(runs.get())
                    .replay(
                            script,
                            requireNonNullElse(times, Replayer.usualTimes(script)),
                            session,
                            cli.scope(),
                            new Replayer.Listener() {
                                @Override
                                public void delayed(String why) {
                                    cli.terminal().note(why);
                                }

                                @Override
                                public void attempted(int number, int of, ReplayResult.Try result) {
                                    if (of > 1) {
                                        cli.terminal()
                                                .note("Attempt " + number + " of " + of + ": " + result.message());
                                    }
                                }
                            });
        } catch (RuntimeException e) {
            return ReplayResult.notBegun(PitwallException.of(e));
        }
    }

    private static Printed printed(ReplayResult replay, boolean ofABug) {
        ReproRate rate = replay.rate();
        return new Printed(
                replay.verdict(),
                rate.attempts(),
                ofABug ? rate.reproduced() : 0,
                ofABug ? null : rate.reproduced(),
                ofABug ? interval(rate) : null,
                replay.verdict() == Verdict.NOT_REPRODUCED ? rounded(rate.high()) : null,
                replay.summary(),
                replay.screenshot(),
                replay.notes(),
                replay.otherCrashes().stream().map(Crash::signature).toList());
    }

    private static double rounded(double share) {
        return Math.round(share * 1000) / 1000.0;
    }
}
