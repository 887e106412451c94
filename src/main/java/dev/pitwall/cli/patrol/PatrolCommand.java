package dev.pitwall.cli.patrol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.cli.Cli;
import dev.pitwall.cli.ExitCode;
import dev.pitwall.cli.PitwallCommand;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.health.PatrolReport;
import dev.pitwall.health.checks.Check;
import dev.pitwall.report.JUnitReport;
import dev.pitwall.report.PatrolOutline;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.health.ReportTools;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pitwall patrol}. */
@Command(
        name = "patrol",
        description = "Check a device for crashes, regressions, heat and a full disk. Only the verdict ok exits 0.",
        footer = "%nExample: pitwall patrol --package com.example.media --compare-to-last --junit patrol.xml")
public final class PatrolCommand extends PitwallCommand {
    @Option(
            names = "--package",
            paramLabel = "PACKAGE",
            description = "The app whose crashes and performance to check.")
    private @Nullable String app;

    @Option(
            names = "--baseline",
            paramLabel = "LABEL|ID",
            description = "Default: this device's latest for the package.")
    private @Nullable String baseline;

    @Option(names = "--script", paramLabel = "FILE", description = "A repro script to repeat while measuring.")
    private @Nullable String script;

    @Option(names = "--compare-to-last", description = "Also say what is new, gone or worse since the last patrol.")
    private boolean compareToLast;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "Count crashes from this time, such as 2h. Default: the last day.")
    private @Nullable String since;

    @Option(
            names = "--samples",
            paramLabel = "N",
            description = "Samples to take. Default: 60, or under a script as many as the baseline has.")
    private @Nullable Integer samples;

    @Option(names = "--regression-percent", paramLabel = "N", description = "Default: 20.")
    private @Nullable Double regression;

    @Option(names = "--min-battery-percent", paramLabel = "N", description = "Default: 20.")
    private @Nullable Double battery;

    @Option(names = "--max-battery-temperature-c", paramLabel = "N", description = "Default: 45.")
    private @Nullable Double temperature;

    @Option(names = "--max-storage-percent", paramLabel = "N", description = "Default: 90.")
    private @Nullable Double storage;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML, with a test for each check.")
    private @Nullable Path junit;

    @Option(names = "--html", paramLabel = "FILE", description = "Write the report as self-contained HTML.")
    private @Nullable String html;

    public PatrolCommand(Cli cli) {
        super(cli);
    }

    @Override
    public Integer call() {
        ReportTools.SavedPatrol patrol;
        try {
            Session session = cli.open(common, Caller.COMMAND_LINE);
            patrol = (ReportTools.SavedPatrol) cli.gate()
                    .call(
                            new Invocation("patrol_check", arguments()),
                            session,
                            cli.scope(),
                            cli.terminal().progress());
        } catch (PitwallException e) {
            // CI would otherwise read the file that an earlier run left, or take a missing one for no failures.
            JUnitReport.Case failed =
                    new JUnitReport.Case("patrol", Duration.ZERO, JUnitReport.Outcome.ERROR, e.getMessage(), "");
            writeJUnit(new JUnitReport(PatrolOutline.SUITE, Instant.now(), List.of(failed)));
            throw e;
        }
        PatrolReport report = patrol.report();
        report.checks()
                .forEach(check -> cli.terminal()
                        .note(String.format(
                                Locale.ROOT,
                                "%-12s %-15s %s",
                                check.name().label(),
                                check.status().label(),
                                check.summary())));
        cli.terminal().printReport(patrol);
        writeJUnit(PatrolOutline.junit(report));
        return report.verdict() == Check.Status.OK ? ExitCode.OK : ExitCode.FAILED;
    }

    /** As JSON, so that the flags are checked by the same rules as the tool's arguments. */
    private JsonNode arguments() {
        ObjectNode arguments = Json.object()
                .put("package", app)
                .put("baseline", baseline)
                .put("script", script)
                .put("compare_to_last", compareToLast)
                .put("since", since)
                .put("samples", samples)
                .put("regression_percent", regression)
                .put("min_battery_percent", battery)
                .put("max_battery_temperature_c", temperature)
                .put("max_storage_percent", storage)
                .put("html_path", html);
        return arguments.removeNulls();
    }

    private void writeJUnit(JUnitReport results) {
        if (junit != null) {
            results.writeTo(junit);
        }
    }
}
