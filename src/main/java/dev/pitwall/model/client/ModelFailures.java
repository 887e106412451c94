package dev.pitwall.model.client;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.model.http.WebFailure;
import dev.pitwall.model.setup.ModelConfig;
import dev.pitwall.model.setup.Provider;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says what a provider's errors mean for the user. */
final class ModelFailures {
    /** OpenAI and Moonshot answer 429 to an empty account too, which no waiting mends. */
    private static final Pattern NO_CREDIT = Pattern.compile(
            "exceeded your current quota|insufficient balance|credit balance", Pattern.CASE_INSENSITIVE);

    /** Kimi Code's 403 for a good key from a program that is not on its list. */
    private static final String CLIENT_REFUSED = "only available for Coding Agents";

    private static final Pattern ABOUT_A_MODEL = Pattern.compile("\\bmodel\\b", Pattern.CASE_INSENSITIVE);

    /** How those that answer 400 rather than 404 word it: Groq, DeepSeek, OpenRouter, Mistral and LiteLLM. */
    private static final Pattern UNKNOWN_MODEL = Pattern.compile(
            "model.*(not found|not exist|decommissioned|deprecated|retired)|(not a valid|invalid|unknown) model",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern CONTEXT_FULL =
            Pattern.compile("context (length|size|window)", Pattern.CASE_INSENSITIVE);

    private static final int MAX_MODELS_NAMED = 40;

    private ModelFailures() {}

    static boolean isUnknownPath(WebFailure failure) {
        return failure.status() == 404
                && !ABOUT_A_MODEL.matcher(failure.getMessage()).find();
    }

    static boolean mayBeUnknownModel(WebFailure failure) {
        return failure.status() == 404
                || failure.status() == 410
                || UNKNOWN_MODEL.matcher(failure.getMessage()).find();
    }

    static PitwallException gone(ModelConfig config, WebFailure failure, List<String> offered) {
        return failed(config.address().getAuthority() + " does not offer the model " + config.model() + " ("
                + config.key().hideIn(failure.describe()) + "). " + choices(offered));
    }

    static PitwallException noneChosen(ModelConfig config, List<String> offered) {
        return new PitwallException(
                ErrorCode.MODEL_NOT_CONFIGURED,
                config.provider().title() + " needs a model's name. " + choices(offered));
    }

    static PitwallException noList(ModelConfig config) {
        return failed(config.address().getAuthority() + " lists no models. Check the address, and "
                + (config.provider() == Provider.OLLAMA ? "fetch one with ollama pull." : "type the model's name."));
    }

    static boolean isWorthRetrying(WebFailure failure) {
        return failure.isPassing() && !NO_CREDIT.matcher(failure.getMessage()).find();
    }

    static PitwallException explain(ModelConfig config, WebFailure failure) {
        String server = config.address().getAuthority();
        String said = " (" + config.key().hideIn(failure.describe()) + "). ";
        if (failure.status() == 402 || NO_CREDIT.matcher(failure.getMessage()).find()) {
            return new PitwallException(
                    ErrorCode.MODEL_RATE_LIMITED,
                    "The account at " + server + " has no credit left" + said + "Top it up, or choose another model.");
        }
        if (failure.getMessage().contains(CLIENT_REFUSED)) {
            return new PitwallException(
                    ErrorCode.MODEL_UNAUTHORIZED,
                    server + " serves only the programs on its own list" + said
                            + "Use the same model with --provider moonshot and a Moonshot key.");
        }
        if (CONTEXT_FULL.matcher(failure.getMessage()).find()) {
            return failed("The step does not fit the context of " + config.model() + said
                    + "Choose a model with a longer one.");
        }
        return switch (failure.status()) {
            case 401, 403 ->
                new PitwallException(
                        ErrorCode.MODEL_UNAUTHORIZED,
                        server + " refused a request with " + config.keyOrigin() + said
                                + "Check the API key: it is PITWALL_API_KEY, else the provider's own variable, else the one in Settings.");
            case 429 ->
                new PitwallException(
                        ErrorCode.MODEL_RATE_LIMITED,
                        server + " is limiting the rate of requests" + said
                                + failure.retryAfter()
                                        .filter(delay -> delay.toSeconds() > 0)
                                        .map(delay -> "Try again in " + delay.toSeconds() + " s")
                                        .orElse("Try again later")
                                + ", or with fewer devices at once.");
            case 404 ->
                failed(server + " does not know the model " + config.model() + " or the path" + said
                        + "Check the model's name and the address.");
            case WebFailure.NO_ANSWER ->
                failed("No reply came from " + server + said
                        + "Check the address, the network and the proxy, and that the server is running.");
            default ->
                failed(server + " did not serve the request" + said
                        + (failure.isPassing()
                                ? "Try again later."
                                : "Check the provider, the address and the model's name."));
        };
    }

    private static String choices(List<String> offered) {
        int unnamed = offered.size() - MAX_MODELS_NAMED;
        return "Choose one in Settings, under Model, or with --model or PITWALL_MODEL: "
                + offered.stream().limit(MAX_MODELS_NAMED).collect(Collectors.joining(", "))
                + (unnamed > 0 ? ", or one of " + unnamed + " more." : ".");
    }

    private static PitwallException failed(String message) {
        return new PitwallException(ErrorCode.MODEL_FAILED, message);
    }
}
