package dev.pitwall.cli;

import dev.pitwall.core.PitwallException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pitwall doctor}. */
@Command(
        name = "doctor",
        description = "Check adb, devices, the decoder, the model and the database, and say how to mend each.")
public final class DoctorCommand extends PitwallCommand {
    private final Function<CommonOptions, List<Checkup>> checkups;

    @Option(names = "--json", description = "Print {checks: [{name, status, detail}]}.")
    private boolean json;

    private enum Status {
        OK,
        WARN,
        FAIL
    }

    private record Finding(String name, Status status, String detail) {}

    private record Findings(List<Finding> checks) {}

    public DoctorCommand(Cli cli, Function<CommonOptions, List<Checkup>> checkups) {
        super(cli);
        this.checkups = checkups;
    }

    @Override
    public Integer call() {
        List<Finding> findings = new ArrayList<>();
        for (Checkup checkup : checkups.apply(common)) {
            Finding finding = examine(checkup);
            findings.add(finding);
            if (!json) {
                cli.terminal()
                        .out()
                        .printf(
                                "%-5s %-9s %s%n",
                                finding.status(), finding.name(), Terminal.harmless(finding.detail()));
                cli.terminal().out().flush();
            }
        }
        if (json) {
            cli.terminal().printJson(new Findings(findings));
        }
        return findings.stream().anyMatch(finding -> finding.status() == Status.FAIL) ? ExitCode.FAILED : ExitCode.OK;
    }

    private static Finding examine(Checkup checkup) {
        try {
            return new Finding(checkup.name(), Status.OK, checkup.probe().get());
        } catch (RuntimeException e) {
            return new Finding(
                    checkup.name(),
                    checkup.essential() ? Status.FAIL : Status.WARN,
                    PitwallException.of(e).getMessage());
        }
    }
}
