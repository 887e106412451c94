package dev.pitwall.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Risk;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.tools.Gate;
import dev.pitwall.tools.ModelReply;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.Tool;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Offers tools to one MCP client. Its calls count as a model's. */
public final class PitwallMcpServer {
    /** Longer than any approval lasts, so that the gate's expiry is the one that counts. */
    private static final Duration ELICITATION_TIMEOUT = Duration.ofMinutes(5);

    private final Gate gate;
    private final Session session;
    private final boolean mayElicit;

    /** What the server tells a client about itself, and the tools that it lists. */
    public record Offer(String version, String instructions, List<Tool<?, ?>> tools) {}

    public PitwallMcpServer(Gate gate, Session session, boolean mayElicit) {
        this.gate = gate;
        this.session = session.lasting();
        this.mayElicit = mayElicit;
    }

    /** Serves until the client closes {@code in}, or {@code scope} ends. */
    public void serve(Offer offer, InputStream in, PrintStream out, Scope scope) {
        Scope serving = scope.child();
        StdioTransport transport = new StdioTransport(out, serving);
        McpServer.sync(transport)
                .serverInfo("pitwall", offer.version())
                .instructions(offer.instructions())
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(StdioTransport.JSON)
                .requestTimeout(ELICITATION_TIMEOUT)
                // The transport gives each call a thread, and the gate's refusals name the argument at fault.
                .immediateExecution(true)
                .validateToolInputs(false)
                .tools(offer.tools().stream()
                        .map(tool -> new SyncToolSpecification(listing(tool), this::call))
                        .toList())
                .build();
        // Reading stdin cannot be interrupted, so it has a thread that can be left behind.
        Threads.start("mcp-stdin", () -> {
            try {
                transport.serve(in);
            } finally {
                serving.cancel();
            }
        });
        serving.awaitEnd();
    }

    private static McpSchema.Tool listing(Tool<?, ?> tool) {
        return McpSchema.Tool.builder(
                        tool.name(), StdioTransport.JSON, tool.inputSchema().toString())
                .description(tool.description())
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(tool.risk() == Risk.READ && !tool.riskVaries())
                        .destructiveHint(tool.risk().needsApproval() || tool.riskVaries())
                        .openWorldHint(false)
                        .build())
                .meta(Map.of("dev.pitwall/risk", tool.risk().label()))
                .build();
    }

    private CallToolResult call(McpSyncServerExchange exchange, CallToolRequest request) {
        Object token = request.progressToken();
        try {
            ModelReply answer = gate.callForModel(
                    new Invocation(
                            request.name(),
                            request.arguments() == null ? Json.object() : Json.tree(request.arguments())),
                    sessionFor(exchange),
                    StdioTransport.scopeOf(exchange.transportContext()),
                    token == null ? Progress.IGNORED : new ProgressNotices(exchange, token));
            CallToolResult.Builder reply = reply(answer.result()).isError(false);
            answer.picture()
                    .ifPresent(picture ->
                            reply.addContent(McpSchema.ImageContent.builder(picture.base64(), picture.mimeType())
                                    .build()));
            return reply.build();
        } catch (RuntimeException e) {
            return reply(PitwallException.of(e).failure().reply()).isError(true).build();
        }
    }

    private Session sessionFor(McpSyncServerExchange exchange) {
        McpSchema.Implementation client = exchange.getClientInfo();
        Session named = client == null ? session : session.as(new Caller(Caller.Kind.MCP, client.name()));
        return mayElicit
                ? named.askingInstead(new FirstAnswer(List.of(new Elicitation(exchange), session.approver())))
                : named;
    }

    /** The text repeats the structured result, for clients that show a model only the text. */
    private static CallToolResult.Builder reply(Object result) {
        JsonNode tree = Json.tree(result);
        return CallToolResult.builder().structuredContent(tree).addTextContent(tree.toString());
    }
}
