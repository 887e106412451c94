package dev.pitwall.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.PitwallException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunTranscriptTest {
    @Test
    void aRunWithNoEndingIsMarkedAndACrashNeedsNoStack() {
        Outcome failed = Outcome.notStarted(Outcome.Ending.ERROR, PitwallException.invalid("No."));

        assertThat(RunTranscript.of(List.of(
                        new AgentEvent.Started("One", ""),
                        new AgentEvent.Ended(failed),
                        new AgentEvent.Started("Two", ""),
                        new AgentEvent.Crashed("Killed", ""),
                        new AgentEvent.Started("Three", ""))))
                .containsExactly(
                        new AgentEvent.Started("One", ""),
                        new RunTranscript.Ending("One", failed),
                        new AgentEvent.Started("Two", ""),
                        new AgentEvent.Crashed("Killed", ""),
                        new AgentEvent.Noted("Pitwall was closed before this run ended."),
                        new AgentEvent.Started("Three", ""));
    }
}
