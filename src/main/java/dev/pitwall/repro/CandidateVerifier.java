package dev.pitwall.repro;

import dev.pitwall.crash.Crash;
import dev.pitwall.repro.explore.FailingPath;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.play.StepMatching;
import dev.pitwall.repro.screen.Words;
import dev.pitwall.repro.script.ReproRate;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import dev.pitwall.repro.shorten.Shortener;
import dev.pitwall.repro.shorten.ShorteningTrials;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Confirms, shortens and measures one candidate. */
final class CandidateVerifier {
    private static final int ATTEMPTS_MEASURED = 10;
    private static final int ATTEMPTS_MEASURED_IF_FLAKY = 20;

    private final ScriptPlayer player;
    private final CandidateSteps candidate;
    private final Consumer<Phase.Update> listener;
    private final ShorteningTrials trials;
    private Phase phase;
    private boolean confirmed;
    private int stepsAtFirst;
    private ReproRate measured = ReproRate.UNTRIED;

    CandidateVerifier(
            ScriptPlayer player, Script blank, CandidateSteps candidate, Phase first, Consumer<Phase.Update> listener) {
        this.player = player;
        this.candidate = candidate;
        this.listener = listener;
        this.phase = first;
        this.trials = new ShorteningTrials(player, blank, candidate.bug(), this::tellOfAttempt);
    }

    /** The best script so far, whenever it is asked for. */
    Script script() {
        Script best = trials.best();
        return !confirmed ? best.withSteps(candidate.steps()) : measured.attempts() == 0 ? best : best.rated(measured);
    }

    boolean isConfirmed() {
        return confirmed;
    }

    Optional<Crash> crash() {
        return trials.crash();
    }

    int stepsAtFirst() {
        return stepsAtFirst;
    }

    boolean confirm(int times) {
        confirmed = trials.confirm(candidate.steps(), times);
        stepsAtFirst = script().steps().size();
        return confirmed;
    }

    /** A bug that seemed steady may turn out flaky when it is measured; then steps that were kept get more tries. */
    void shortenAndMeasure(StepScreenshots screenshots, Consumer<ShorteningTrials> settleSetup) {
        phase = Phase.CONFIRM;
        tell(
                true,
                "Seen again from a clean start: "
                        + crash().map(Crash::headline).orElse(candidate.bug().describe()));
        List<Step> measuredSteps = null;
        do {
            shorten();
            if (measuredSteps == null) {
                new Shortener(trials).shortenSetup();
                settleSetup.accept(trials);
            }
            tellOfShortening();
            if (!trials.best().steps().equals(measuredSteps)) {
                measuredSteps = trials.best().steps();
                measured = ReproRate.UNTRIED;
                screenshots.discard();
                measure(ATTEMPTS_MEASURED, screenshots);
            }
        } while (trials.allowFor(measured));
        measure(measured.reproduced() < measured.attempts() ? ATTEMPTS_MEASURED_IF_FLAKY : 0, screenshots);
        tell(true, measured.describe());
    }

    private void shorten() {
        phase = Phase.SHORTEN;
        ReproRate before = measured;
        List<Step> steps = trials.best().steps();
        // Until shortening is over, the rate must not outlive the steps that it was measured on.
        measured = ReproRate.UNTRIED;
        FailingPath discovery = candidate.discovery();
        if (discovery == null) {
            new Shortener(trials).shorten();
        } else {
            new Shortener(trials).shorten(discovery);
        }
        measured = steps.equals(trials.best().steps()) ? before : ReproRate.UNTRIED;
    }

    private void tellOfShortening() {
        int left = trials.best().steps().size();
        tell(
                true,
                left == stepsAtFirst ? "No step can go" : "From " + Words.count(stepsAtFirst, "step") + " to " + left);
    }

    /** Fresh attempts only: those that chose the steps would flatter their rate. */
    private void measure(int attempts, StepScreenshots screenshots) {
        phase = Phase.MEASURE;
        while (measured.attempts() < attempts) {
            tell(
                    false,
                    "Attempt " + (measured.attempts() + 1) + " of " + attempts + ", " + measured.reproduced()
                            + " reproduced");
            boolean seen = screenshots.cover(
                    stepListener -> player.playUntilProven(trials.best(), StepMatching.GUARDED, stepListener));
            measured = measured.plus(seen);
        }
    }

    private void tellOfAttempt() {
        tell(
                false,
                "Attempt " + trials.attempts() + ", "
                        + Words.count(script().steps().size(), "step"));
    }

    private void tell(boolean done, String detail) {
        listener.accept(
                new Phase.Update(phase, done, detail, confirmed ? trials.best().steps() : List.of()));
    }
}
