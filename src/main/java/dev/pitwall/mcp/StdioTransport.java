package dev.pitwall.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Sizes;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * JSON-RPC, a message a line. The SDK's own stdio transport ends at the first malformed line, ignores cancellation,
 * and can drop a reply when two calls finish at once.
 */
final class StdioTransport implements McpServerTransportProvider, McpServerTransport {
    static final McpJsonMapper JSON = new JacksonMcpJsonMapper(new ObjectMapper());

    private static final int MAX_MESSAGE_BYTES = 4 << 20;
    private static final String CANCELLED = "notifications/cancelled";
    private static final Set<String> NEED_PARAMS = Set.of(McpSchema.METHOD_INITIALIZE, McpSchema.METHOD_TOOLS_CALL);
    private static final String SCOPE_KEY = "pitwall.scope";

    private final PrintStream out;
    private final RunningCalls calls;
    private @Nullable McpServerSession session;
    private boolean initialised;

    StdioTransport(PrintStream out, Scope scope) {
        this.out = out;
        this.calls = new RunningCalls(scope);
    }

    /** Ends when the client cancels the call that is being served. */
    static Scope scopeOf(McpTransportContext context) {
        return (Scope) context.get(SCOPE_KEY);
    }

    /** Serves until {@code in} ends, and then lets the calls in progress finish. */
    void serve(InputStream in) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try (calls) {
            for (int next = 0; next >= 0; ) {
                next = in.read();
                if (next == '\n' || next < 0) {
                    receive(line);
                    line.reset();
                } else if (line.size() <= MAX_MESSAGE_BYTES) {
                    line.write(next);
                }
            }
        } catch (IOException clientGone) {
            // As good as the end of its input.
        }
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromRunnable(() -> {
            if (!(message instanceof JSONRPCResponse response && calls.wasWithdrawn(response.id()))) {
                send(message);
            }
        });
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return JSON.convertValue(data, type);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {}

    private void receive(ByteArrayOutputStream line) {
        if (line.size() > MAX_MESSAGE_BYTES) {
            refuse(
                    null,
                    ErrorCodes.INVALID_REQUEST,
                    "The message is over the limit of " + Sizes.format(MAX_MESSAGE_BYTES) + ".");
            return;
        }
        String text = line.toString(UTF_8);
        if (text.isBlank()) {
            return;
        }
        JsonNode parsed;
        try {
            parsed = Json.MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            refuse(null, ErrorCodes.PARSE_ERROR, "Not valid JSON: " + e.getOriginalMessage());
            return;
        }
        try {
            dispatch(McpSchema.deserializeJsonRpcMessage(JSON, text), parsed);
        } catch (IOException | RuntimeException e) {
            refuse(parsed.get("id"), ErrorCodes.INVALID_REQUEST, "Not a JSON-RPC 2.0 message. Send one object a line.");
        }
    }

    private void dispatch(JSONRPCMessage message, JsonNode parsed) {
        McpServerSession server = requireNonNull(session);
        if (message instanceof JSONRPCNotification notification
                && notification.method().equals(CANCELLED)) {
            calls.withdraw(parsed.at("/params/requestId").asText());
        } else if (!(message instanceof JSONRPCRequest request)) {
            server.handle(message).onErrorComplete().subscribe();
        } else if (NEED_PARAMS.contains(request.method())
                && !parsed.path("params").isObject()) {
            refuse(parsed.get("id"), ErrorCodes.INVALID_PARAMS, request.method() + " needs an object as its params.");
        } else if (request.method().equals(McpSchema.METHOD_INITIALIZE)) {
            server.handle(request).block();
            // The SDK holds every request back until this notification, which not every client sends.
            server.handle(new JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED))
                    .block();
            initialised = true;
        } else if (initialised) {
            calls.start(
                    request.id(),
                    scope -> server.handle(request)
                            .contextWrite(context -> context.put(
                                    McpTransportContext.KEY, McpTransportContext.create(Map.of(SCOPE_KEY, scope))))
                            .subscribe());
        } else if (request.method().equals(McpSchema.METHOD_PING)) {
            send(JSONRPCResponse.result(request.id(), Map.of()));
        } else {
            refuse(parsed.get("id"), ErrorCodes.METHOD_NOT_FOUND, "Send initialize before " + request.method() + ".");
        }
    }

    private void refuse(@Nullable JsonNode id, int code, String message) {
        ObjectNode reply = Json.object().put("jsonrpc", "2.0").set("id", id);
        reply.putObject("error").put("code", code).put("message", message);
        send(reply);
    }

    private synchronized void send(Object message) {
        Uncheck.run(() -> {
            out.writeBytes(JSON.writeValueAsBytes(message));
            out.write('\n');
            out.flush();
        });
    }
}
