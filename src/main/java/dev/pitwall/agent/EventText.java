package dev.pitwall.agent;

import dev.pitwall.core.Excerpts;
import java.util.Optional;

/** A run's events as plain lines, for a terminal, a chat or a trace. */
public final class EventText {
    private static final int MAX_LENGTH = 500;

    private EventText() {}

    /** Empty for an event that says nothing to a reader. */
    public static Optional<String> line(AgentEvent event) {
        if (event instanceof AgentEvent.Decided step) {
            return Optional.of(Excerpts.line(
                    step.step() + ". " + step.summary() + (step.thought().isEmpty() ? "" : " – " + step.thought()),
                    MAX_LENGTH));
        }
        if (event instanceof AgentEvent.Acted acted) {
            return Optional.of("   " + acted.shortResult());
        }
        if (event instanceof AgentEvent.Reflected judged) {
            return Optional.of("   " + judged.describe());
        }
        if (event instanceof AgentEvent.Noted note) {
            return Optional.of(note.text());
        }
        if (event instanceof AgentEvent.Crashed crash) {
            return Optional.of(crash.headline());
        }
        return event instanceof AgentEvent.Ended ended
                ? Optional.of(ended.outcome().describe())
                : Optional.empty();
    }
}
