package dev.pitwall.fuzz;

import static dev.pitwall.fuzz.Hidden.call;
import static dev.pitwall.fuzz.Hidden.make;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Message;
import dev.pitwall.model.Model;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.http.Secret;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.mock.Answer;
import dev.pitwall.model.mock.Streams;
import dev.pitwall.model.setup.ModelConfig;
import dev.pitwall.model.setup.Provider;
import dev.pitwall.model.setup.SicoEndpoint;
import dev.pitwall.telegram.BotApi;
import dev.pitwall.telegram.BotConfig;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.ProxySelector;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** What other programs send. Providers and Telegram answer the real clients over loopback, from the status line on. */
final class ServiceTargets {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final Answer.Says TAP =
            Answer.call("I tap it.", "tap", "{'x':5,'y':[6]}").afterThinking("So");
    private static final Prompt PROMPT = new Prompt(
            "Be brief.",
            List.of(new Message.User("The screen")),
            List.of(new Prompt.ToolDefinition("tap", "Taps.", Json.read("{}", JsonNode.class))));
    private static final String LIMITED = """
            HTTP/1.1 429 Too Many Requests\r
            Connection: close\r
            Retry-After: 7\r
            Content-Length: 34\r
            \r
            {"error": {"message": "Too many"}}""";
    private static final String OPENAI_WHOLE = """
            {"id": "c1", "choices": [{"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant",
            "content": "I tap it.", "refusal": null, "tool_calls": [{"id": "a", "type": "function",
            "function": {"name": "tap", "arguments": {"x": 5}}}]}}],
            "usage": {"prompt_tokens": 9, "completion_tokens": 2, "prompt_tokens_details": {"cached_tokens": 1}}}""";
    private static final String ANTHROPIC_WHOLE = """
            {"id": "m1", "content": [{"type": "thinking", "thinking": "So", "signature": "s"},
            {"type": "text", "text": "I tap it."}, {"type": "tool_use", "id": "a", "name": "tap", "input": {"x": 5}}],
            "stop_reason": "tool_use", "usage": {"input_tokens": 9, "output_tokens": 2}}""";
    private static final String UPDATES = """
            {"ok": true, "result": [{"update_id": 101, "message": {"chat": {"id": 7}, "text": "/record@bench_bot 10"}},
            {"update_id": 102, "callback_query": {"id": "q", "data": "key", "message": {"chat": {"id": 7}}}}]}""";

    private static final String MCP_SESSION = """
            {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-06-18", \
            "capabilities": {"elicitation": {}}, "clientInfo": {"name": "client", "version": "1"}}}
            {"jsonrpc": "2.0", "id": "b", "method": "tools/call", "params": {"name": "tap", "arguments": {"x": 5}}}
            {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": "b"}}
            {"jsonrpc": "2.0", "id": 3, "result": {"action": "accept"}}
            """;

    private final CannedServer server;
    private final String url;
    private final Web web = new Web(ProxySelector.of(null));

    ServiceTargets(Scope life) throws IOException {
        // The request itself is read and dropped once the answer has been sent.
        server = new CannedServer((in, out) -> in.read() >= 0, life);
        url = "http://127.0.0.1:" + server.port();
    }

    List<Target> all() throws Exception {
        return List.of(
                model("Anthropic stream", Provider.KIMI, Streams.of("anthropic", TAP)),
                model("Anthropic answer", Provider.KIMI, ANTHROPIC_WHOLE),
                model("OpenAI stream", Provider.OPENAI, Streams.of("openai", TAP)),
                model("OpenAI answer", Provider.OPENAI, OPENAI_WHOLE),
                model("Responses stream", Provider.OPENAI, "/v1/responses", Streams.of("responses", TAP)),
                model("Ollama stream", Provider.OLLAMA, Streams.of("ollama", TAP)),
                model("LLM Hub answer", Provider.LLMHUB, Streams.hub(TAP)),
                telegram(),
                new Target("MCP messages", List.of(MCP_SESSION), ServiceTargets::serveMcp));
    }

    private Target model(String name, Provider provider, String body) throws Exception {
        return model(name, provider, "/v1", body);
    }

    private Target model(String name, Provider provider, String path, String body) throws Exception {
        URI address = URI.create(url + path);
        SicoEndpoint hub = provider == Provider.LLMHUB ? new SicoEndpoint(address, "sico", null) : null;
        ModelConfig config =
                new ModelConfig(provider, "mock", address, Secret.NONE, "no key", hub, hub == null, true, TIMEOUT, 0);
        Model model = (Model) make("model.client.ModelClient", config, web);
        return new Target(name, seeds(body), answer -> {
            server.answerWith(answer);
            model.ask(PROMPT, Model.Listener.DEAF, Scope.untilCancelled());
        });
    }

    private Target telegram() {
        BotApi api = new BotApi(BotConfig.parse("1:token", "7", url).orElseThrow(), web);
        return new Target("Telegram updates", seeds(UPDATES), answer -> {
            server.answerWith(answer);
            try {
                call(api, "updates", 0L, Duration.ZERO, Scope.untilCancelled());
            } catch (WebFailure refused) {
                throw (Exception) call(api, "explain", refused);
            }
        });
    }

    private static void serveMcp(byte[] messages) throws Exception {
        PrintStream unread = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        var transport = (McpServerTransportProvider) make("mcp.StdioTransport", unread, Scope.untilCancelled());
        McpServer.sync(transport).immediateExecution(true).build();
        call(transport, "serve", new ByteArrayInputStream(messages));
    }

    /** Three good answers to each error, since most of the reading is theirs. */
    private static List<String> seeds(String body) {
        String good = "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n" + body;
        return List.of(good, good, good, LIMITED);
    }
}
