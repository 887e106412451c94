package dev.pitwall.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Threads;
import dev.pitwall.testing.Eventually;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;

/** The client's end of a {@code pitwall mcp} process, speaking raw JSON-RPC so that it can misbehave. */
public final class McpPeer implements AutoCloseable {
    private final Process server;
    private final PrintStream requests;
    private final BufferedReader replies;
    private int lastId;

    /** {@code capabilities} is JSON, with single quotes. */
    public McpPeer(ProcessBuilder command, String capabilities) throws IOException {
        server = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        requests = new PrintStream(server.getOutputStream(), true, UTF_8);
        replies = new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8));
        request(
                "initialize",
                "{'protocolVersion':'2025-06-18','capabilities':" + capabilities
                        + ",'clientInfo':{'name':'test client','version':'1'}}");
        assertThat(next().at("/result/serverInfo/name").asText()).isEqualTo("pitwall");
        send("{'jsonrpc':'2.0','method':'notifications/initialized'}");
    }

    public void send(String line) {
        requests.println(line.replace('\'', '"'));
    }

    public int request(String method, String params) {
        send("{'jsonrpc':'2.0','id':" + ++lastId + ",'method':'" + method + "','params':" + params + "}");
        return lastId;
    }

    public int start(String tool, String arguments) {
        return request("tools/call", "{'name':'" + tool + "','arguments':" + arguments + "}");
    }

    /** Calls a tool, and gives the result, which must be the next message. */
    public JsonNode call(String tool, String arguments) {
        int id = start(tool, arguments);
        JsonNode reply = next();
        assertThat(reply.path("id").asInt()).as("%s", reply).isEqualTo(id);
        return reply.required("result");
    }

    /** The next line of stdout, which must be JSON. */
    public JsonNode next() {
        Subscription deadline = Threads.after(Duration.ofSeconds(90), server::destroy);
        try (deadline) {
            return Json.read(requireNonNull(replies.readLine(), "the server ended"), JsonNode.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void endInput() {
        requests.close();
    }

    @Override
    public void close() {
        endInput();
        assertThat(Eventually.exitCode(server)).isZero();
    }
}
