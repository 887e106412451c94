package dev.pitwall.model.mock;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The rule of Gemini, Kimi, DeepSeek and others: a call that came with reasoning must go back with it, unchanged. */
final class Signatures {
    private final Set<String> issued = ConcurrentHashMap.newKeySet();

    static String of(Answer.Says says) {
        return signing(says.reasoning());
    }

    void note(Answer.Says says) {
        if (!says.reasoning().isEmpty()) {
            issued.add(of(says));
        }
    }

    /** Once the model has reasoned, every call in the history is held to the rule. */
    Optional<Answer> breach(Asked asked) {
        if (issued.isEmpty()) {
            return Optional.empty();
        }
        // Claude 5.1 takes no thinking after an edit of the history, and Pitwall edits it at each step.
        if (asked.body().path("model").asText().matches("claude-.*5-1")) {
            return asked.messages().findValues("signature").isEmpty()
                    ? Optional.empty()
                    : refusal(
                            "Invalid `signature` in `thinking` block. The block is bound to a different conversation.");
        }
        if (asked.isResponses()) {
            long signed = asked.messages().findValuesAsText("encrypted_content").stream()
                    .filter(issued::contains)
                    .count();
            return signed == asked.messages().findValues("arguments").size()
                    ? Optional.empty()
                    : refusal("An item of type 'function_call' was provided without its required 'reasoning' item.");
        }
        boolean whole = asked.messages()
                .valueStream()
                .filter(message -> message.path("role").asText().equals("assistant"))
                .allMatch(message -> isSigned(asked, message));
        return whole ? Optional.empty() : refusal("Function call is missing a thought_signature, or its reasoning.");
    }

    private boolean isSigned(Asked asked, JsonNode message) {
        if (asked.isOllama()) {
            return issued.contains(signing(message.path("thinking").asText()));
        }
        String reasoning = message.at(asked.isAnthropic() ? "/content/0/thinking" : "/reasoning_content")
                .asText();
        String signature = message.at(
                        asked.isAnthropic()
                                ? "/content/0/signature"
                                : "/tool_calls/0/extra_content/google/thought_signature")
                .asText();
        return issued.contains(signature) && signature.equals(signing(reasoning));
    }

    private static String signing(String reasoning) {
        return "signed" + reasoning.hashCode();
    }

    private static Optional<Answer> refusal(String message) {
        return Optional.of(Answer.error(400, message));
    }
}
