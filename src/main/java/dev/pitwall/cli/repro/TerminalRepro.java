package dev.pitwall.cli.repro;

import dev.pitwall.adb.Command;
import dev.pitwall.cli.Cli;
import dev.pitwall.cli.Terminal;
import dev.pitwall.core.Subscription;
import dev.pitwall.monitor.DeviceMonitor;
import dev.pitwall.monitor.Monitors;
import dev.pitwall.repro.BugReport;
import dev.pitwall.repro.ReproResult;
import dev.pitwall.repro.Reproducer;
import dev.pitwall.repro.evidence.Bundle;
import dev.pitwall.repro.evidence.EvidenceCollector;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.repro.script.Step;
import dev.pitwall.repro.script.Verdict;
import dev.pitwall.tools.Session;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A repro in the terminal: shows its phases, saves its script, and gathers its evidence if that is wanted. */
public record TerminalRepro(Reproducer reproducer, Monitors monitors, EvidenceCollector evidence) {

    /**
     * What to leave behind.
     *
     * @param onDemo whether the command that replays the script needs {@code --demo}
     * @param evidence takes the bundle; absent if none is wanted, and then nothing is recorded
     */
    record Output(Path script, boolean onDemo, @Nullable Consumer<Bundle> evidence) {}

    ReproResult run(Cli cli, BugReport report, Session session, Output output) {
        Terminal terminal = cli.terminal();
        PhasePrinter printer = new PhasePrinter(terminal);
        Consumer<Bundle> keeper = output.evidence();

        Subscription recording = keeper == null ? () -> {} : record(monitors.of(cli.device(session)), report);
        try (recording) {
            ReproResult repro = reproducer.reproduce(report, session, cli.scope(), printer);
            printer.conclude(repro);
            Script script = repro.script();
            if (script != null) {
                ScriptFormat.save(script, output.script());
                String worth = repro.verdict() == Verdict.REPRODUCED
                        ? "The script fails for as long as the bug is there: "
                        : "The script has the steps after which the bug showed once: ";
                terminal.note("\n" + worth + replayCommand(script, session, output));
                script.secrets()
                        .forEach(name -> terminal.note(
                                "It asks for " + name.placeholder() + ", or takes it from " + name.variable() + "."));
            }
            if (keeper != null && script != null && !cli.scope().isOver()) {
                keeper.accept(evidence.of(repro, true, cli.scope()));
            } else if (keeper != null) {
                terminal.note("No evidence was saved, because "
                        + (script == null ? "the bug never showed." : "the search was interrupted."));
            }
            return repro;
        }
    }

    private static Subscription record(DeviceMonitor monitor, BugReport report) {
        monitor.samples().choose(report.app());
        return monitor.record();
    }

    /** With the approvals that the search had and the script still needs. */
    private static Command replayCommand(Script script, Session session, Output output) {
        String needed = script.everyStep().stream()
                .map(Step::tool)
                .filter(session.memory().allowedTools()::contains)
                .distinct()
                .collect(Collectors.joining(","));
        return Command.of("pitwall", "replay")
                .withIf(output.onDemo(), "--demo")
                .with(output.script())
                .withIf(!needed.isEmpty(), "--allow", needed);
    }
}
