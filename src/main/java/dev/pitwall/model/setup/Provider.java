package dev.pitwall.model.setup;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Who runs the model. */
public enum Provider {
    ANTHROPIC("Anthropic", Protocol.ANTHROPIC, "https://api.anthropic.com", "claude-sonnet-4-6", "ANTHROPIC_API_KEY"),
    OPENAI("OpenAI or compatible", Protocol.CHAT_COMPLETIONS, "https://api.openai.com/v1", "gpt-5.1", "OPENAI_API_KEY"),
    KIMI("Kimi Code", Protocol.ANTHROPIC, "https://api.kimi.com/coding", "kimi-for-coding", "KIMI_API_KEY"),
    MOONSHOT("Moonshot", Protocol.CHAT_COMPLETIONS, "https://api.moonshot.cn/v1", "kimi-k3", "MOONSHOT_API_KEY"),
    OLLAMA("Ollama", Protocol.OLLAMA, "http://localhost:11434", "", "OLLAMA_API_KEY"),
    LLMHUB("LLM Hub", Protocol.LLM_HUB, "", "gpt5.4", "");

    /** What is spoken on the wire. */
    public enum Protocol {
        ANTHROPIC,
        CHAT_COMPLETIONS,
        RESPONSES,
        OLLAMA,
        LLM_HUB
    }

    private final String title;
    private final Protocol protocol;
    private final String usualAddress;
    private final String usualModel;
    private final String keyVariable;

    Provider(String title, Protocol protocol, String usualAddress, String usualModel, String keyVariable) {
        this.title = title;
        this.protocol = protocol;
        this.usualAddress = usualAddress;
        this.usualModel = usualModel;
        this.keyVariable = keyVariable;
    }

    /** Throws {@link IllegalArgumentException} with the choices. */
    public static Provider named(String id) {
        return Arrays.stream(values())
                .filter(provider -> provider.id().equalsIgnoreCase(id.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "one of " + Arrays.stream(values()).map(Provider::id).collect(Collectors.joining(", "))));
    }

    /** Its name in flags and variables. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /** The usual one; an address can call for {@linkplain Endpoint#candidates another}. */
    public Protocol protocol() {
        return protocol;
    }

    /** Empty if it has none. */
    public String usualAddress() {
        return usualAddress;
    }

    /** Empty if it has none. */
    public String usualModel() {
        return usualModel;
    }

    /** The variable that the provider's own tools read; empty if it takes no key. */
    public String keyVariable() {
        return keyVariable;
    }

    /** Whether its own service turns away a request with no key. */
    public boolean needsKey() {
        return this != OLLAMA && this != LLMHUB;
    }
}
