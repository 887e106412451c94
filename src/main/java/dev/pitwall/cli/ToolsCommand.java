package dev.pitwall.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Risk;
import dev.pitwall.tools.Tool;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pitwall tools}. */
@Command(name = "tools", description = "List the tools that call, the agent and MCP share.")
public final class ToolsCommand extends PitwallCommand {
    @Option(names = "--json", description = "Print each tool's name, description, risk and input schema.")
    private boolean json;

    private record Listing(String name, String description, Risk risk, JsonNode inputSchema) {}

    public ToolsCommand(Cli cli) {
        super(cli);
    }

    @Override
    public Integer call() {
        List<Tool<?, ?>> tools = cli.gate().catalogue().all();
        if (json) {
            cli.terminal()
                    .printJson(tools.stream()
                            .map(tool -> new Listing(tool.name(), tool.description(), tool.risk(), tool.inputSchema()))
                            .toList());
        } else {
            for (Tool<?, ?> tool : tools) {
                String firstSentence = tool.description().split("(?<=\\.) ", 2)[0];
                cli.terminal()
                        .out()
                        .printf("%-26s %-10s %s%n", tool.name(), tool.risk().label(), firstSentence);
            }
        }
        return ExitCode.OK;
    }
}
