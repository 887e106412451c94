package dev.pitwall.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A run's events as a reader follows them: the panel and the report both show this. */
public final class RunTranscript {
    private RunTranscript() {}

    /** One card: an event that stands by itself, or one of those below. */
    public sealed interface Entry
            permits AgentEvent.Started, AgentEvent.Corrected, AgentEvent.Noted, AgentEvent.Crashed, Step, Ending {}

    /** A step, which fills in as it goes. */
    public record Step(
            AgentEvent.Decided decided, AgentEvent.@Nullable Acted acted, AgentEvent.@Nullable Reflected reflected)
            implements Entry {}

    /** How the run that began with {@code goal} ended. */
    public record Ending(String goal, Outcome outcome) implements Entry {}

    public static List<Entry> of(List<AgentEvent> events) {
        List<Entry> entries = new ArrayList<>();
        events.forEach(event -> add(entries, event));
        return entries;
    }

    /** Adds an entry to {@code entries}, or replaces the step that {@code event} says more of. */
    public static void add(List<Entry> entries, AgentEvent event) {
        if (event instanceof AgentEvent.Started
                && lastIndexOf(entries, AgentEvent.Started.class) > lastIndexOf(entries, Ending.class)) {
            entries.add(new AgentEvent.Noted("Pitwall was closed before this run ended."));
        }
        if (event instanceof Entry entry) {
            entries.add(entry);
        } else if (event instanceof AgentEvent.Decided decided) {
            entries.add(new Step(decided, null, null));
        } else if (event instanceof AgentEvent.Acted acted) {
            amend(entries, step -> new Step(step.decided(), acted, step.reflected()));
        } else if (event instanceof AgentEvent.Reflected reflected) {
            amend(entries, step -> new Step(step.decided(), step.acted(), reflected));
        } else if (event instanceof AgentEvent.Ended ended) {
            int asked = lastIndexOf(entries, AgentEvent.Started.class);
            entries.add(new Ending(asked < 0 ? "" : ((AgentEvent.Started) entries.get(asked)).goal(), ended.outcome()));
        }
    }

    private static void amend(List<Entry> entries, UnaryOperator<Step> change) {
        int last = lastIndexOf(entries, Step.class);
        if (last >= 0) {
            entries.set(last, change.apply((Step) entries.get(last)));
        }
    }

    private static int lastIndexOf(List<Entry> entries, Class<? extends Entry> kind) {
        int index = entries.size() - 1;
        while (index >= 0 && !kind.isInstance(entries.get(index))) {
            index--;
        }
        return index;
    }
}
