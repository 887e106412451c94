package dev.pitwall.app;

import dev.pitwall.cli.Cli;
import dev.pitwall.cli.ExitCode;
import dev.pitwall.cli.PitwallCommand;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.os.Fault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pitwall demo-device}. */
@Command(
        name = "demo-device",
        description = "Serve the demo unit to a real \"adb connect\", until interrupted. The first line is its address."
                + " --serial gives it a serial of its own, which makes it another unit.")
final class DemoDeviceCommand extends PitwallCommand {
    private static final Set<Integer> ANDROID_VERSIONS = Set.of(12, 13, 14, 15);

    private final DemoHost host;

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1; 0 picks one. Default: 0.")
    private int port;

    @Option(names = "--android", paramLabel = "12|13|14|15", description = "The version to pose as. Default: 14.")
    private int android = 14;

    @Option(names = "--user-build", description = "Pose as a production build, which refuses root and injection.")
    private boolean userBuild;

    @Option(names = "--fixed-apps", description = "Leave the planted bugs out.")
    private boolean fixedApps;

    @Option(
            names = "--real-costs",
            description = "Take as long as a real device over dumps, input, screenshots and app starts.")
    private boolean realCosts;

    @Option(
            names = "--generated-app",
            paramLabel = "SEED",
            split = ",",
            description = "Install made-up apps, each with a bug.")
    private List<Long> generatedApps = new ArrayList<>();

    @Option(names = "--fault", paramLabel = "FAULT", split = ",", description = "Misbehave: ${COMPLETION-CANDIDATES}.")
    private List<Fault> faults = new ArrayList<>();

    @Option(names = "--log-rate", paramLabel = "N", description = "Log this many extra lines a second.")
    private int logRate;

    DemoDeviceCommand(Cli cli, DemoHost host) {
        super(cli);
        this.host = host;
    }

    @Override
    public Integer call() {
        if (port < 0 || port > 0xffff) {
            throw PitwallException.invalid("--port must be from 0 to 65535.");
        }
        if (!ANDROID_VERSIONS.contains(android)) {
            throw PitwallException.invalid("--android must be 12, 13, 14 or 15.");
        }
        DemoUnit unit = host.start(
                DemoOptions.defaults()
                        .withSerial(common.serial().orElse(DemoOptions.DEFAULT_SERIAL))
                        .withAndroidVersion(android)
                        .withUserBuild(userBuild)
                        .withFixedApps(fixedApps)
                        .withGeneratedApps(generatedApps)
                        .withRealCosts(realCosts)
                        .withFaults(faults.toArray(Fault[]::new))
                        .withExtraLogLinesPerSecond(Math.max(0, logRate)),
                true);
        try {
            String address = "127.0.0.1:" + unit.serveAsDevice(port);
            cli.terminal().out().println(address);
            cli.terminal().out().flush();
            cli.terminal().note("Serving a simulated head unit. Attach it with: adb connect " + address);
        } catch (IOException e) {
            throw new PitwallException(
                    ErrorCode.CONNECT_FAILED,
                    "Cannot listen on port " + port + ": " + e.getMessage()
                            + ". Choose another, or 0 to pick a free one.",
                    e);
        }
        cli.scope().awaitEnd();
        return ExitCode.OK;
    }
}
