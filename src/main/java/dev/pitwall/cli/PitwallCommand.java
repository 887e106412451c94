package dev.pitwall.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** A command that takes the common flags, and gives its exit code. */
public abstract class PitwallCommand implements Callable<Integer> {
    protected final Cli cli;

    @Mixin
    protected CommonOptions common = new CommonOptions();

    protected PitwallCommand(Cli cli) {
        this.cli = cli;
    }
}
