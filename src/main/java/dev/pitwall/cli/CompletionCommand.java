package dev.pitwall.cli;

import static java.util.Objects.requireNonNull;

import dev.pitwall.tools.Tool;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

/** {@code pitwall completion}. */
@Command(
        name = CompletionCommand.NAME,
        description = "Print a completion script for bash and zsh.",
        footer = "%nExample: source <(pitwall completion)")
public final class CompletionCommand extends PitwallCommand {
    static final String NAME = "completion";

    @Spec
    private CommandSpec spec = CommandSpec.create();

    public CompletionCommand(Cli cli) {
        super(cli);
    }

    @Override
    public Integer call() {
        CommandLine root = spec.root().commandLine();
        CommandSpec call = requireNonNull(root.getSubcommands().get("call")).getCommandSpec();
        PositionalParamSpec tool = call.positionalParameters().get(0);
        List<String> names =
                cli.gate().catalogue().all().stream().map(Tool::name).toList();
        call.remove(tool)
                .addPositional(tool.toBuilder().completionCandidates(names).build());
        cli.terminal().out().print(AutoComplete.bash("pitwall", root));
        return ExitCode.OK;
    }
}
