package dev.pitwall.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A run's events as a reader follows them: the panel and the report both show this. */
public final class RunTranscript {
    private RunTranscript() {}

    /** One card. */
    public sealed interface Entry {}

    /** What a person said; {@code context} is what was attached to it. */
    public record Said(String text, String context) implements Entry {}

    /** What a person added in mid-run. */
    public record Correction(String text) implements Entry {}

    /** A step, which fills in as it goes. */
    public record Step(
            AgentEvent.Decided decided, AgentEvent.@Nullable Acted acted, AgentEvent.@Nullable Reflected reflected)
            implements Entry {}

    /** Something that a person should know, such as a retry. */
    public record Note(String text) implements Entry {}

    /** The app under test crashed. One that was killed has no stack. */
    public record Crash(String headline, String stack) implements Entry {}

    /** How the run that began with {@code goal} ended. */
    public record Ending(String goal, Outcome outcome) implements Entry {}

    public static List<Entry> of(List<AgentEvent> events) {
        List<Entry> entries = new ArrayList<>();
        events.forEach(event -> add(entries, event));
        return entries;
    }

    /** Adds an entry to {@code entries}, or replaces the step that {@code event} says more of. */
    public static void add(List<Entry> entries, AgentEvent event) {
        if (event instanceof AgentEvent.Started started) {
            if (lastIndexOf(entries, Said.class) > lastIndexOf(entries, Ending.class)) {
                entries.add(new Note("Pitwall was closed before this run ended."));
            }
            entries.add(new Said(started.goal(), started.context()));
        } else if (event instanceof AgentEvent.Corrected corrected) {
            entries.add(new Correction(corrected.text()));
        } else if (event instanceof AgentEvent.Noted noted) {
            entries.add(new Note(noted.text()));
        } else if (event instanceof AgentEvent.Crashed crashed) {
            entries.add(new Crash(crashed.headline(), crashed.stack()));
        } else if (event instanceof AgentEvent.Decided decided) {
            entries.add(new Step(decided, null, null));
        } else if (event instanceof AgentEvent.Acted acted) {
            amend(entries, step -> new Step(step.decided(), acted, step.reflected()));
        } else if (event instanceof AgentEvent.Reflected reflected) {
            amend(entries, step -> new Step(step.decided(), step.acted(), reflected));
        } else if (event instanceof AgentEvent.Ended ended) {
            int asked = lastIndexOf(entries, Said.class);
            entries.add(new Ending(asked < 0 ? "" : ((Said) entries.get(asked)).text(), ended.outcome()));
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
