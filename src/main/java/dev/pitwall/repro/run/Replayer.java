package dev.pitwall.repro.run;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.crash.Crash;
import dev.pitwall.repro.play.Attempt;
import dev.pitwall.repro.play.Manner;
import dev.pitwall.repro.play.Player;
import dev.pitwall.repro.play.Witness;
import dev.pitwall.repro.script.Rate;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Sign;
import dev.pitwall.repro.script.Step;
import dev.pitwall.repro.script.Verdict;
import dev.pitwall.tools.Session;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Runs a script a number of times, with no model, and judges it. */
public final class Replayer {
    /** One attempt that shows the bug outweighs any number that prove nothing, and one of those any that are clean. */
    private static final List<Verdict> WORST_FIRST =
            List.of(Verdict.REPRODUCED, Verdict.FAILED, Verdict.INCONCLUSIVE, Verdict.NOT_REPRODUCED, Verdict.PASSED);

    private final Runs runs;

    /** Follows a replay. */
    public interface Listener extends Witness {

        @Override
        default void before(int index, Step step, Step call) {}

        /** Hears of each attempt as it ends; {@code number} is from 1. */
        default void attempted(int number, int of, Replay.Try result) {}

        /** Hears why the next attempt is being held back. */
        default void delayed(String why) {}
    }

    public Replayer(Runs runs) {
        this.runs = runs;
    }

    /** Enough for the rate that the script recorded. */
    public static int usualTimes(Script script) {
        Rate rate = script.rate();
        return rate == null || script.expect() == null ? 1 : rate.attemptsToRuleOut();
    }

    /** Throws only if the script itself is wrong: whatever else keeps it from running is inconclusive. */
    public Replay replay(Script script, int times, Session session, Scope scope, Listener listener) {
        runs.check(script, session);
        try (DeviceRig rig = runs.begin("replay", script.app(), script.display(), session, scope)) {
            Optional<String> unmet = rig.unmet(script.preconditions());
            if (unmet.isPresent()) {
                throw new PitwallException(ErrorCode.DEVICE_REFUSED, unmet.get());
            }
            runs.approve(script.everyStep(), rig);
            rig.onDelay(listener::delayed);
            rig.watchFor(script.sign().orElse(null));
            return attempts(script, times, rig, listener);
        } catch (PitwallException e) {
            return Replay.notBegun(e);
        }
    }

    private static Replay attempts(Script script, int times, DeviceRig rig, Listener listener) {
        Instant started = Instant.now();
        Player player = new Player(rig);
        List<Replay.Try> tries = new ArrayList<>();
        Rate rate = Rate.UNTRIED;
        Path screenshot = null;
        for (boolean stuck = false; !stuck && tries.size() < times; ) {
            Duration start = rig.clock();
            Attempt attempt = attempt(script, player, listener);
            Replay.Try result = judge(script, attempt).taking(rig.clock().minus(start));
            tries.add(result);
            listener.attempted(tries.size(), times, result);
            Verdict verdict = result.verdict();
            if (screenshot == null && (verdict == Verdict.FAILED || verdict == Verdict.INCONCLUSIVE)) {
                screenshot = rig.photograph(script.display(), "replay")
                        .map(DeviceRig.Photo::file)
                        .orElse(null);
            }
            if (verdict != Verdict.INCONCLUSIVE) {
                rate = rate.plus(verdict == Verdict.REPRODUCED || verdict == Verdict.FAILED);
            }
            // Another fault may come and go, and a later attempt still show the bug; trouble with the bench stays.
            stuck = attempt instanceof Attempt.Blocked || attempt instanceof Attempt.Unproven;
        }
        Replay.Try decisive =
                Collections.min(tries, Comparator.comparingInt(one -> WORST_FIRST.indexOf(one.verdict())));
        String watched = new Attempt.Clean(script.watchTime(rig.usualWatchTime())).describe();
        String summary = switch (decisive.verdict()) {
            case REPRODUCED -> "Reproduced in " + rate.describe() + ".";
            case NOT_REPRODUCED -> "The bug showed in " + rate.describe() + ". " + watched;
            case PASSED -> (times == 1 ? "Passed. " : "Passed " + times + " times. ") + watched;
            case FAILED, INCONCLUSIVE -> decisive.message();
        };
        List<String> notes = new ArrayList<>(rig.notes());
        notes.addAll(player.notes());
        if (decisive.verdict() == Verdict.NOT_REPRODUCED
                && script.preconditions().isEmpty()) {
            rig.vehicleUnlessAtRest()
                    .ifPresent(state -> notes.add(
                            "The vehicle was not at rest, and the script did not ask for that: " + state + "."));
        }
        List<Crash> others = rig.everyCrash().stream()
                .filter(crash -> !script.expects(crash))
                .toList();
        return new Replay(decisive.verdict(), rate, summary, screenshot, started, tries, notes, others);
    }

    private static Attempt attempt(Script script, Player player, Witness witness) {
        try {
            return player.play(script, Manner.REPLAY, witness);
        } catch (PitwallException e) {
            return new Attempt.Unproven(e.getMessage());
        }
    }

    private static Replay.Try judge(Script script, Attempt attempt) {
        Sign bug = script.expect();
        if (attempt instanceof Attempt.Seen seen && bug != null) {
            return Replay.Try.of(
                    Verdict.REPRODUCED,
                    seen.crash() == null ? "Saw " + bug.describe() + "." : seen.describe(),
                    seen.crash());
        }
        if (attempt instanceof Attempt.Clean
                && bug != null
                && Masking.hasPlaceholder(Json.write(script.describedAs(null)))) {
            return Replay.Try.of(
                    Verdict.INCONCLUSIVE,
                    "The bug did not show, but masking has changed what the script types or looks for. Put real values in place of its placeholders, such as [email].",
                    null);
        }
        if (attempt instanceof Attempt.Clean) {
            return bug == null
                    ? Replay.Try.of(Verdict.PASSED, "Passed.", null)
                    : Replay.Try.of(Verdict.NOT_REPRODUCED, "The bug did not show.", null);
        }
        if (attempt instanceof Attempt.Failed failed) {
            Crash crash = failed.crash();
            return bug == null
                    ? Replay.Try.of(Verdict.FAILED, failed.describe(), crash)
                    : Replay.Try.of(
                            Verdict.INCONCLUSIVE,
                            "The bug did not show, but "
                                    + (crash == null
                                            ? "the app failed in another way. "
                                            : "there was another crash, " + crash.signature() + ". ")
                                    + failed.describe(),
                            crash);
        }
        return Replay.Try.of(Verdict.INCONCLUSIVE, attempt.describe(), null);
    }
}
