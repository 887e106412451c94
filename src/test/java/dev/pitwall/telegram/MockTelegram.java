package dev.pitwall.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pitwall.core.Json;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.testing.Eventually;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** The Bot API on loopback: updates wait in a queue until a higher offset confirms them, as Telegram's do. */
public final class MockTelegram implements AutoCloseable {
    public static final String TOKEN = "123456:mock-TOKEN_abc";
    public static final long CHAT = 4242;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("mock-telegram"));
    private final List<ObjectNode> updates = new CopyOnWriteArrayList<>();
    private final AtomicInteger ids = new AtomicInteger(100);
    private final Scope open = Scope.untilCancelled();

    public final List<Sent> sent = new CopyOnWriteArrayList<>();
    public final AtomicBoolean polling = new AtomicBoolean();
    /** The status for the next message, such as 429; 0 lets it through. */
    final AtomicInteger refuseOnce = new AtomicInteger();
    /** What the next polls get instead of their updates, as from a proxy that is in the way. */
    final Queue<String> strayAnswers = new ConcurrentLinkedQueue<>();

    public record Sent(String method, String body) {}

    public MockTelegram() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public void message(long chat, String text) {
        ObjectNode update = Json.object().put("update_id", ids.incrementAndGet());
        update.putObject("message").put("text", text).putObject("chat").put("id", chat);
        updates.add(update);
    }

    void press(long chat, String data) {
        ObjectNode update = Json.object().put("update_id", ids.incrementAndGet());
        update.putObject("callback_query")
                .put("id", "q")
                .put("data", data)
                .putObject("message")
                .putObject("chat")
                .put("id", chat);
        updates.add(update);
    }

    /** Waits for a request with these words in it, and gives its body. */
    public String await(String method, String words) {
        Predicate<Sent> wanted =
                request -> request.method().equals(method) && request.body().contains(words);
        Eventually.holds(() -> assertThat(sent).anyMatch(wanted));
        return sent.stream().filter(wanted).findFirst().orElseThrow().body();
    }

    @Override
    public void close() {
        open.cancel();
        server.stop(0);
        threads.shutdown();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String method = path.substring(path.lastIndexOf('/') + 1);
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (!path.startsWith("/bot" + TOKEN + "/")) {
                reply(exchange, 401, "{\"ok\":false,\"error_code\":401,\"description\":\"Unauthorized\"}");
            } else if (method.equals("getUpdates") && !strayAnswers.isEmpty()) {
                reply(exchange, 200, strayAnswers.remove());
            } else if (method.equals("getUpdates")) {
                reply(exchange, 200, "{\"ok\":true,\"result\":" + poll(Json.read(body, JsonNode.class)) + "}");
            } else if (method.equals("sendMessage") && refuseOnce.get() != 0) {
                exchange.getResponseHeaders().add("Retry-After", "0");
                reply(exchange, refuseOnce.getAndSet(0), "{\"ok\":false,\"description\":\"Try later\"}");
            } else {
                sent.add(new Sent(method, body));
                reply(exchange, 200, "{\"ok\":true,\"result\":{\"message_id\":7,\"username\":\"bench_bot\"}}");
            }
        }
    }

    private List<ObjectNode> poll(JsonNode request) {
        long offset = request.path("offset").asLong();
        long first = offset < 0 ? ids.get() + 1 + offset : offset;
        updates.removeIf(update -> update.path("update_id").asLong() < first);
        Scope waiting =
                open.limitedTo(Duration.ofSeconds(request.path("timeout").asLong()));
        while (updates.isEmpty() && waiting.pause(Duration.ofMillis(10))) {
            polling.set(true);
        }
        return List.copyOf(updates);
    }

    private static void reply(HttpExchange exchange, int status, String body) throws IOException {
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
}
