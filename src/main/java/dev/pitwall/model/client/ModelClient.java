package dev.pitwall.model.client;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Model;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.http.Web;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.ModelConfig;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** A provider's model, made dependable: it backs off and retries, and does without what the model cannot take. */
public final class ModelClient implements Model {
    private static final Duration FIRST_DELAY = Duration.ofSeconds(1);
    private static final Duration MAX_RETRY_DELAY = Duration.ofMinutes(2);

    /** As Ollama, vLLM, llama.cpp and OpenRouter word it. */
    private static final Pattern NO_TOOLS = Pattern.compile(
            "not support (tool|function)|tool choice requires|tools param requires|support tool use|(tools?|function calling) (is |are )?not supported",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern NO_PICTURES = Pattern.compile(
            "image input|image_url|not a multimodal|not support (image|vision|multimodal)", Pattern.CASE_INSENSITIVE);

    private final ModelConfig config;
    private final ModelServer server;
    private final Model wire;
    private volatile boolean callsTools;
    private volatile boolean seesPictures;

    ModelClient(ModelConfig config, Web web) {
        this.config = config;
        this.server = new ModelServer(config, web);
        this.wire = new ReasoningFallback(server);
        this.callsTools = config.callsTools();
        this.seesPictures = config.seesPictures();
    }

    public ModelConfig config() {
        return config;
    }

    /** Turns false once the provider has refused a picture. */
    public boolean seesPictures() {
        return seesPictures;
    }

    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        return ask(prompt, config.retries(), listener, scope);
    }

    Reply ask(Prompt prompt, int maxRetries, Listener listener, Scope scope) {
        int retries = 0;
        while (true) {
            try {
                return send(prompt, listener, scope);
            } catch (WebFailure failure) {
                if (doWithout(prompt, failure, listener)) {
                    continue;
                }
                Duration delay = failure.retryAfter().orElse(backOff(retries));
                if (!ModelFailures.isWorthRetrying(failure)
                        || retries++ == maxRetries
                        || delay.compareTo(MAX_RETRY_DELAY) > 0) {
                    throw explain(failure, scope);
                }
                listener.retrying(String.format(
                        Locale.ROOT,
                        "The request failed (%s). Trying again in %d s.",
                        config.key().hideIn(failure.describe()),
                        Math.round(delay.toMillis() / 1000.0)));
                scope.sleep(delay);
            }
        }
    }

    private PitwallException explain(WebFailure failure, Scope scope) {
        List<String> offered = ModelFailures.mayBeUnknownModel(failure) ? offered(scope) : List.of();
        return offered.isEmpty() || offered.contains(config.model())
                ? ModelFailures.explain(config, failure)
                : ModelFailures.gone(config, failure, offered);
    }

    private List<String> offered(Scope scope) {
        try {
            return server.models(scope);
        } catch (WebFailure noList) {
            return List.of();
        }
    }

    private Reply send(Prompt prompt, Listener listener, Scope scope) {
        Model model = callsTools ? wire : new ToolsInText(wire);
        return model.ask(seesPictures ? prompt : prompt.withoutPictures(), listener, scope);
    }

    /** No provider says beforehand what a model can take, so its refusal is the only way to learn. */
    private boolean doWithout(Prompt prompt, WebFailure failure, Listener listener) {
        if (callsTools
                && !prompt.tools().isEmpty()
                && NO_TOOLS.matcher(failure.getMessage()).find()) {
            callsTools = false;
            listener.retrying(config.model() + " has no tool calls, so it is asked to write its actions as JSON.");
            return true;
        }
        if (seesPictures
                && prompt.pictureCount() > 0
                && NO_PICTURES.matcher(failure.getMessage()).find()) {
            seesPictures = false;
            listener.retrying(config.model() + " cannot see pictures, so it works from the screen's text alone.");
            return true;
        }
        return false;
    }

    /** With jitter, so that a batch's workers do not all come back at once. */
    private static Duration backOff(int retries) {
        long millis = FIRST_DELAY.toMillis() << Math.min(retries, 5);
        return Duration.ofMillis(millis + ThreadLocalRandom.current().nextLong(millis / 4));
    }
}
