package dev.pitwall.repro.play;

import dev.pitwall.crash.Crash;
import dev.pitwall.repro.script.Step;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one run through a script ended. */
public sealed interface Attempt {
    /** A sentence or two. */
    String describe();

    /**
     * The bug that the script expects showed.
     *
     * @param steps those that had been carried out by then
     * @param delay how long after the last of them
     * @param elapsed how long after the first of them began
     */
    record Seen(List<Step> steps, @Nullable Crash crash, Duration delay, Duration elapsed) implements Attempt {
        @Override
        public String describe() {
            return (crash == null ? "The bug showed" : crash.headline()) + ".";
        }
    }

    /**
     * There is positive evidence that the bug did not show, or that the test holds.
     *
     * @param watched for how long after the last step
     */
    record Clean(Duration watched) implements Attempt {
        @Override
        public String describe() {
            return "The app was watched for "
                    + BigDecimal.valueOf(watched.toMillis(), 3)
                            .stripTrailingZeros()
                            .toPlainString() + " s after the last step.";
        }
    }

    /** The app crashed in another way, died or froze, or what a test asserts did not hold. */
    record Failed(String describe, @Nullable Crash crash) implements Attempt {}

    /** It says nothing either way: a precondition was unmet, or something could have gone unseen. */
    record Unproven(String describe) implements Attempt {}

    /**
     * A step could not be carried out.
     *
     * @param step such as {@code Step 3 (Tap "Save")}
     */
    record Blocked(String step, String reason) implements Attempt {
        @Override
        public String describe() {
            return step + " could not be carried out. " + reason;
        }
    }
}
