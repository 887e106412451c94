package dev.pitwall.cli;

import dev.pitwall.journal.StopSwitch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pitwall stop}. */
@Command(name = "stop", description = "Stop every agent and script, in every Pitwall process, until released.")
public final class StopCommand extends PitwallCommand {
    private final StopSwitch stop;

    @Option(names = "--release", description = "Let them act again.")
    private boolean release;

    private record State(boolean stopped) {}

    public StopCommand(Cli cli, StopSwitch stop) {
        super(cli);
        this.stop = stop;
    }

    @Override
    public Integer call() {
        if (release) {
            stop.release();
        } else {
            stop.set();
        }
        cli.terminal().printJson(new State(stop.isSet()));
        return ExitCode.OK;
    }
}
