package dev.pitwall.model.client;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Excerpts;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Model;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.Endpoint;
import dev.pitwall.model.setup.ModelConfig;
import dev.pitwall.model.setup.Provider.Protocol;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The server at a model's address. It finds which endpoint the server has, and keeps to that. */
final class ModelServer implements Model {
    private static final Duration LIST_TIMEOUT = Duration.ofSeconds(15);
    private static final int MAX_NAME_LENGTH = 200;

    /** How a gateway passes on that the OpenAI model behind it takes no tools on Chat Completions. */
    private static final String USE_RESPONSES = "use /v1/responses";

    private final ModelConfig config;
    private final Web web;
    private final Map<Endpoint, Model> clients = new ConcurrentHashMap<>();
    private volatile List<Endpoint> candidates;

    ModelServer(ModelConfig config, Web web) {
        this.config = config;
        this.web = web;
        this.candidates = Endpoint.candidates(config.provider(), config.address());
    }

    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        return atFirstThatExists(
                endpoint -> clients.computeIfAbsent(endpoint, this::client).ask(prompt, listener, scope));
    }

    /** The names of the models that it offers to this key, newest first where it gives dates. */
    List<String> models(Scope scope) {
        if (config.provider().protocol() == Protocol.LLM_HUB) {
            return List.of();
        }
        JsonNode list = atFirstThatExists(endpoint -> web.json(listRequest(endpoint), LIST_TIMEOUT, scope));
        return (list.isArray() ? list : list.path(list.has("data") ? "data" : "models"))
                .valueStream()
                .sorted(Comparator.comparingLong(
                                (JsonNode model) -> model.path("created").asLong())
                        .reversed())
                .map(model -> Excerpts.line(
                        model.path(model.has("id") ? "id" : "name").asText(""), MAX_NAME_LENGTH))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    private <T> T atFirstThatExists(Function<Endpoint, T> request) {
        List<Endpoint> left = new ArrayList<>(candidates);
        while (true) {
            Endpoint endpoint = left.remove(0);
            try {
                T answer = request.apply(endpoint);
                candidates = List.of(endpoint);
                return answer;
            } catch (WebFailure failure) {
                if (endpoint.protocol() == Protocol.CHAT_COMPLETIONS
                        && failure.getMessage().contains(USE_RESPONSES)) {
                    left.add(0, new Endpoint(Protocol.RESPONSES, endpoint.base()));
                } else if (left.isEmpty() || !ModelFailures.isUnknownPath(failure)) {
                    throw failure;
                }
            }
        }
    }

    private Model client(Endpoint endpoint) {
        return switch (endpoint.protocol()) {
            case ANTHROPIC, CHAT_COMPLETIONS -> new LangChainModel(config, endpoint, web);
            case RESPONSES -> new ResponsesModel(config, endpoint, web);
            case OLLAMA -> new OllamaModel(config, endpoint, web);
            case LLM_HUB -> new LlmHubModel(config, requireNonNull(config.hub()), web);
        };
    }

    private HttpRequest.Builder listRequest(Endpoint endpoint) {
        if (endpoint.protocol() != Protocol.ANTHROPIC) {
            return config.key()
                    .authorize(HttpRequest.newBuilder(
                            endpoint.at(endpoint.protocol() == Protocol.OLLAMA ? "/api/tags" : "/models")));
        }
        HttpRequest.Builder request =
                HttpRequest.newBuilder(endpoint.at("/models?limit=1000")).header("anthropic-version", "2023-06-01");
        return config.key().isPresent()
                ? request.header("x-api-key", config.key().value())
                : request;
    }
}
