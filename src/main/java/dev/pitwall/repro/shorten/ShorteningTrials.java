package dev.pitwall.repro.shorten;

import dev.pitwall.crash.Crash;
import dev.pitwall.repro.play.Attempt;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.play.StepListener;
import dev.pitwall.repro.play.StepMatching;
import dev.pitwall.repro.script.Expectation;
import dev.pitwall.repro.script.ReproRate;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Tries sequences from a clean start, as often as the bug's flakiness demands, and keeps the shortest that worked. */
public final class ShorteningTrials {
    /** The chance of keeping a needless step because a flaky bug happened not to show without it. */
    private static final double DOUBT = 0.02;

    private static final Duration SLACK = Duration.ofMillis(100);

    /** Another unit or build may be slower than the one that the delay was measured on. */
    private static final Duration MARGIN = Duration.ofSeconds(2);

    private final ScriptPlayer player;

    private final Expectation bug;
    private final Runnable onAttempt;
    private final Map<List<Step>, ReproRate> tallies = new HashMap<>();
    private final Set<List<Step>> misfits = new HashSet<>();
    private final Map<List<Step>, Integer> slowMisses = new HashMap<>();
    private Script blank;
    private List<Step> best = List.of();
    private @Nullable Crash crash;
    private Duration longestDelay = Duration.ZERO;
    private Duration longestAttempt = Duration.ZERO;
    private int attemptsEach = 1;
    private int attempts;

    /** @param blank the script without its steps */
    public ShorteningTrials(ScriptPlayer player, Script blank, Expectation bug, Runnable onAttempt) {
        this.player = player;
        this.blank = blank;
        this.bug = bug;
        this.onAttempt = onAttempt;
    }

    /** The shortest steps so far, with how often they have worked. */
    public Script best() {
        long tenths = longestDelay.multipliedBy(2).plus(MARGIN).toMillis() / 100;
        Expectation expectation = bug.within(Math.toIntExact(100 * tenths));
        return blank.withSteps(best).expecting(expectation).rated(tallies.get(best));
    }

    public Optional<Crash> crash() {
        return Optional.ofNullable(crash);
    }

    public int attempts() {
        return attempts;
    }

    /** Whether these steps bring the bug about again. If so they are the best so far. */
    public boolean confirm(List<Step> steps, int times) {
        ReproRate rate = ReproRate.UNTRIED;
        while (rate.attempts() < times) {
            Attempt attempt = attempt(steps, bug, StepMatching.GUARDED);
            rate = rate.plus(attempt instanceof Attempt.Seen);
            if (attempt instanceof Attempt.Seen seen) {
                best = seen.steps();
                tallies.put(best, rate);
                allowFor(rate);
                return true;
            }
            if (attempt instanceof Attempt.Blocked) {
                break;
            }
        }
        return false;
    }

    /** Takes in a measured rate, and says whether it shows that sequences have been given up on too soon. */
    public boolean allowFor(ReproRate rate) {
        // A rate from few attempts is as likely too high as too low, and too high loses steps that could have gone.
        boolean flaky = rate.reproduced() > 0 && rate.reproduced() < rate.attempts();
        int needed = flaky ? ReproRate.attemptsToSee(Math.max(0.15, Math.min(0.4, rate.share())), DOUBT) : 1;
        boolean more = needed > attemptsEach;
        attemptsEach = Math.max(attemptsEach, needed);
        return more;
    }

    /** For steps that end as the best do, after which the bug is known to take only so long. */
    boolean work(List<Step> steps) {
        Expectation soon = soonAfter(longestDelay);
        while (isUndecided(steps) && tally(steps).attempts() < attemptsEach) {
            trial(steps, soon);
        }
        return tally(steps).reproduced() > 0;
    }

    /** For steps that end earlier: what was cut may only have passed the time until a late bug showed. */
    boolean workGivenTime(List<Step> steps) {
        while (isUndecided(steps) && slowMisses.merge(steps, 1, Integer::sum) <= attemptsEach) {
            trial(steps, soonAfter(longestAttempt));
        }
        slowMisses.computeIfPresent(steps, (key, misses) -> Math.min(misses, attemptsEach));
        return tally(steps).reproduced() > 0;
    }

    /** Whether the best steps still work from another start. */
    boolean worksWithSetup(List<Step> setup) {
        Script script = blank.withSetup(setup).withSteps(best).expecting(soonAfter(longestDelay));
        return IntStream.range(0, attemptsEach)
                .anyMatch(i -> attempt(script, StepMatching.GUARDED) instanceof Attempt.Seen);
    }

    void adoptSetup(List<Step> setup) {
        blank = blank.withSetup(setup);
    }

    private Expectation soonAfter(Duration known) {
        return bug.within(
                Math.toIntExact(known.multipliedBy(6).dividedBy(5).plus(SLACK).toMillis()));
    }

    private boolean isUndecided(List<Step> steps) {
        return tally(steps).reproduced() == 0 && !misfits.contains(steps);
    }

    private void trial(List<Step> steps, Expectation expectation) {
        Attempt attempt = attempt(steps, expectation, StepMatching.TRIAL);
        tallies.put(List.copyOf(steps), tally(steps).plus(attempt instanceof Attempt.Seen));
        if (attempt instanceof Attempt.Seen seen && seen.steps().size() < best.size()) {
            best = seen.steps();
            tallies.merge(
                    best, new ReproRate(1, 1), (known, first) -> known.reproduced() > 0 ? known : known.plus(true));
        } else if (attempt instanceof Attempt.Blocked) {
            misfits.add(List.copyOf(steps));
        }
    }

    private Attempt attempt(List<Step> steps, Expectation expectation, StepMatching mode) {
        return attempt(blank.withSteps(steps).expecting(expectation), mode);
    }

    private Attempt attempt(Script script, StepMatching mode) {
        attempts++;
        onAttempt.run();
        Attempt attempt = player.playUntilProven(script, mode, StepListener.NOBODY);
        if (attempt instanceof Attempt.Seen seen) {
            crash = seen.crash();
            longestDelay = ObjectUtils.max(longestDelay, seen.delay());
            // Whichever of the fewest steps sets the bug off, it shows within the time that all of them took.
            longestAttempt = seen.steps().size() < best.size()
                    ? seen.elapsed()
                    : ObjectUtils.max(longestAttempt, seen.elapsed());
        }
        return attempt;
    }

    private ReproRate tally(List<Step> steps) {
        return tallies.getOrDefault(steps, ReproRate.UNTRIED);
    }
}
