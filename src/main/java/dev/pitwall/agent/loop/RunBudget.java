package dev.pitwall.agent.loop;

import dev.pitwall.agent.AgentOptions;
import dev.pitwall.agent.Outcome.Ending;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Usage;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** A run's limits on steps, tokens and time. Time spent paused does not count. */
final class RunBudget {
    private final AgentOptions options;
    private Duration worked = Duration.ZERO;

    RunBudget(AgentOptions options) {
        this.options = options;
    }

    Duration worked() {
        return worked;
    }

    /** Runs a step, and cuts it off if the time runs out. */
    Optional<EndReason> spend(Scope run, Function<Scope, Optional<EndReason>> step) {
        long start = System.nanoTime();
        Scope scope = run.limitedTo(options.maxTime().minus(worked));
        try {
            return step.apply(scope);
        } catch (PitwallException failure) {
            if (run.isOver() || !scope.isOver()) {
                throw failure;
            }
            return reached(options.maxTime().toSeconds() + " seconds", "--max-seconds");
        } finally {
            worked = worked.plusNanos(System.nanoTime() - start);
        }
    }

    Optional<EndReason> exhausted(int steps, Usage spent) {
        if (steps >= options.maxSteps()) {
            return reached(options.maxSteps() + " steps", "--max-steps");
        }
        return spent.total() >= options.maxTokens()
                ? reached(options.maxTokens() + " tokens", "--max-tokens")
                : Optional.empty();
    }

    private static Optional<EndReason> reached(String limit, String flag) {
        return Optional.of(new EndReason(
                Ending.LIMIT_REACHED,
                "The task was not done within the limit of " + limit + ". Split it up, or allow more with " + flag
                        + " or in Settings."));
    }
}
