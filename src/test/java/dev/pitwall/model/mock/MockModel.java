package dev.pitwall.model.mock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model server on loopback that speaks Anthropic's, OpenAI's, Ollama's and LLM Hub's protocols, turns away requests
 * that break their rules, and answers from a script.
 *
 * <pre>
 * model.script(Answer.tap("Climate"), Answer.finish("completed", "Climate is open"));
 * environment.putAll(model.environment("anthropic"));
 * </pre>
 */
public final class MockModel implements AutoCloseable {
    public static final String KEY = "sk-mock-0123456789abcdef";

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("mock-model"));
    private final Queue<Function<Asked, Answer>> script = new ConcurrentLinkedQueue<>();
    private final List<Asked> requests = new CopyOnWriteArrayList<>();
    private final List<String> uploads = new CopyOnWriteArrayList<>();
    private final Scope open = Scope.untilCancelled();
    private final Signatures signatures = new Signatures();
    private volatile List<String> models = List.of();
    private volatile Function<Asked, Answer> afterScript = asked -> Answer.error(400, "The mock's script has run out");

    public MockModel() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.createContext("/api/sico/project/asset", this::store);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** The variables that point Pitwall at this server, as a provider or as {@code responses}, OpenAI's Responses API. */
    public Map<String, String> environment(String provider) {
        if (provider.equals("llmhub")) {
            return Map.of("SICO_ENDPOINT", url(), "SICO_AGENT_INSTANCE_ID", "7");
        }
        String address = url()
                + switch (provider) {
                    case "openai", "moonshot" -> "/v1";
                    case "responses" -> "/v1/responses";
                    default -> "";
                };
        return Map.of(
                "PITWALL_PROVIDER",
                provider.equals("responses") ? "openai" : provider,
                "PITWALL_BASE_URL",
                address,
                "PITWALL_API_KEY",
                KEY,
                "PITWALL_MODEL",
                "mock-1");
    }

    /** Answers the next requests, one each. */
    public MockModel script(Answer... answers) {
        Stream.of(answers).forEach(answer -> script.add(asked -> answer));
        return this;
    }

    /** Answers the next request by looking at it. */
    public MockModel then(Function<Asked, Answer> answer) {
        script.add(answer);
        return this;
    }

    /** Answers every request that the script does not. */
    public MockModel always(Function<Asked, Answer> answer) {
        afterScript = answer;
        return this;
    }

    /** Lists these models, and serves no other. Without this it lists none, and serves any. */
    public MockModel offering(String... names) {
        models = List.of(names);
        return this;
    }

    /** The requests for a reply. */
    public List<Asked> requests() {
        return requests;
    }

    /** The multipart bodies sent to Sico's asset service. */
    public List<String> uploads() {
        return uploads;
    }

    @Override
    public void close() {
        open.cancel();
        server.stop(0);
        threads.shutdown();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Asked asked = new Asked(
                    exchange.getRequestURI().getPath(),
                    exchange.getRequestHeaders(),
                    Json.MAPPER.readTree(exchange.getRequestBody()));
            if (exchange.getRequestMethod().equals("GET")) {
                Answer.Raw list = ProtocolRules.listing(asked, models);
                send(exchange, list.status(), list.body());
                return;
            }
            requests.add(asked);
            Answer answer = ProtocolRules.breach(asked, models)
                    .or(() -> signatures.breach(asked))
                    .orElseGet(
                            () -> requireNonNullElse(script.poll(), afterScript).apply(asked));
            if (answer instanceof Answer.Says says) {
                say(exchange, asked, says);
            } else if (answer instanceof Answer.Raw raw) {
                raw.headers().forEach(exchange.getResponseHeaders()::add);
                send(exchange, raw.status(), raw.body());
            } else {
                open.pause(Duration.ofMinutes(5));
            }
        }
    }

    private void say(HttpExchange exchange, Asked asked, Answer.Says says) throws IOException {
        if (asked.isHub()) {
            send(exchange, 200, Streams.hub(says));
            return;
        }
        List<String> events = Streams.answering(asked, says);
        signatures.note(says);
        exchange.getResponseHeaders()
                .add("Content-Type", asked.isOllama() ? "application/x-ndjson" : "text/event-stream");
        exchange.sendResponseHeaders(200, 0);
        boolean partial = says.ending() == Answer.Ending.CUT || says.ending() == Answer.Ending.STALLED;
        for (String event : partial ? events.subList(0, events.size() - 3) : events) {
            exchange.getResponseBody().write(event.getBytes(UTF_8));
        }
        exchange.getResponseBody().flush();
        if (says.ending() == Answer.Ending.STALLED) {
            open.pause(Duration.ofMinutes(5));
        }
    }

    private void store(HttpExchange exchange) throws IOException {
        try (exchange) {
            uploads.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            send(
                    exchange,
                    200,
                    "{\"code\":0,\"msg\":\"\",\"data\":{\"sasUrl\":\"" + url() + "/assets/" + uploads.size() + "\"}}");
        }
    }

    private static void send(HttpExchange exchange, int status, String body) throws IOException {
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
}
