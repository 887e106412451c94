package dev.pitwall.model.client;

import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import dev.pitwall.core.Scope;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.ModelConfig;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Carries one of LangChain4j's requests, on the caller's thread. The library's own transport cannot be cancelled before
 * the first event, and drops {@code Retry-After}.
 */
final class Exchange implements HttpClient, HttpClientBuilder {
    private static final Set<String> KEY_HEADERS = Set.of("x-api-key", "authorization");

    private final ModelConfig config;
    private final Web web;
    private final UnaryOperator<String> amend;
    private final AnswerReader answer;
    private final Scope scope;
    private @Nullable WebFailure failure;

    /** {@code amend} adds to the request's body what the library cannot write. */
    Exchange(ModelConfig config, Web web, UnaryOperator<String> amend, AnswerReader answer, Scope scope) {
        this.amend = amend;
        this.answer = answer;
        this.config = config;
        this.web = web;
        this.scope = scope;
    }

    /** Throws if the request failed or the scope has ended. */
    void check() {
        scope.check();
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        var sent = java.net.http.HttpRequest.newBuilder(URI.create(request.url()))
                .POST(BodyPublishers.ofString(amend.apply(request.body())));
        request.headers().forEach((name, values) -> {
            if (config.key().isPresent() || !KEY_HEADERS.contains(name.toLowerCase(Locale.ROOT))) {
                values.forEach(value -> sent.header(name, value));
            }
        });
        try {
            web.send(sent, body -> answer.read(body, parser, listener), config.timeout(), scope);
        } catch (WebFailure e) {
            failure = e;
        }
    }

    /** Hands the answer that came in one piece to the client that can read it. */
    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        return SuccessfulHttpResponse.builder()
                .statusCode(200)
                .body(answer.inOnePiece().orElseThrow())
                .build();
    }

    @Override
    public HttpClient build() {
        return this;
    }

    @Override
    public Duration connectTimeout() {
        return config.timeout();
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration timeout) {
        return this;
    }

    @Override
    public Duration readTimeout() {
        return config.timeout();
    }

    @Override
    public HttpClientBuilder readTimeout(Duration timeout) {
        return this;
    }
}
