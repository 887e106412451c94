package dev.pitwall.model.setup;

import dev.pitwall.model.setup.Provider.Protocol;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;

/** Where a server's API begins, and what it speaks there. */
public record Endpoint(Protocol protocol, String base) {
    private static final Pattern OPENAI_HOST =
            Pattern.compile("(\\w+\\.)?api\\.openai\\.com", Pattern.CASE_INSENSITIVE);
    private static final int OLLAMA_PORT = 11434;

    /**
     * The endpoints that an address can mean, best first; only asking tells which of them a server has. The address is
     * as the provider's own documentation writes it, or has the whole path pasted in.
     */
    public static List<Endpoint> candidates(Provider provider, URI address) {
        String base = address.toString().replaceFirst("/(chat/completions|messages|responses)$", "");
        String versioned = base.endsWith("/v1") ? base : base + "/v1";
        if (provider.protocol() == Protocol.LLM_HUB) {
            return List.of(new Endpoint(Protocol.LLM_HUB, base));
        }
        if (provider.protocol() == Protocol.ANTHROPIC) {
            return List.of(new Endpoint(Protocol.ANTHROPIC, versioned));
        }
        if (OPENAI_HOST.matcher(address.getHost()).matches()) {
            return List.of(new Endpoint(Protocol.RESPONSES, versioned));
        }
        if (provider.protocol() == Protocol.OLLAMA || address.getPort() == OLLAMA_PORT) {
            String root = base.replaceFirst("(?<!/)/(v1|api|api/chat)$", "");
            return List.of(new Endpoint(Protocol.OLLAMA, root), new Endpoint(Protocol.CHAT_COMPLETIONS, root + "/v1"));
        }
        Protocol protocol = address.getPath().endsWith("/responses") ? Protocol.RESPONSES : Protocol.CHAT_COMPLETIONS;
        return URI.create(base).getPath().isEmpty()
                ? List.of(new Endpoint(protocol, base), new Endpoint(protocol, versioned))
                : List.of(new Endpoint(protocol, base));
    }

    public URI at(String path) {
        return URI.create(base + path);
    }
}
