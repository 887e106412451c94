package dev.pitwall.model.client;

import dev.pitwall.core.Scope;
import dev.pitwall.model.Model;
import dev.pitwall.model.Prompt;
import dev.pitwall.model.Reply;
import dev.pitwall.model.http.WebFailure;

/**
 * Stops sending reasoning back to a server that refuses it. Some take none of their own fields back, and Claude from 5.1
 * refuses its thinking once anything before it has changed, as the agent's screen does at every step. Each words that
 * differently, so the proof is that the same request succeeds without it.
 */
final class ReasoningFallback implements Model {
    private final Model model;
    private volatile boolean refused;

    ReasoningFallback(Model model) {
        this.model = model;
    }

    @Override
    public Reply ask(Prompt prompt, Listener listener, Scope scope) {
        if (refused || !prompt.hasReasoning()) {
            return model.ask(prompt.withoutReasoning(), listener, scope);
        }
        try {
            return model.ask(prompt, listener, scope);
        } catch (WebFailure failure) {
            if (failure.status() != 400 && failure.status() != 422) {
                throw failure;
            }
            try {
                Reply reply = model.ask(prompt.withoutReasoning(), listener, scope);
                refused = true;
                return reply;
            } catch (WebFailure again) {
                throw again.isPassing() ? again : failure;
            }
        }
    }
}
