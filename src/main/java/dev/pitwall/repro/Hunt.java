package dev.pitwall.repro;

import static java.util.Objects.requireNonNullElseGet;

import dev.pitwall.repro.explore.Coverage;
import dev.pitwall.repro.explore.Discovery;
import dev.pitwall.repro.explore.Explorer;
import dev.pitwall.repro.play.Player;
import dev.pitwall.repro.play.Rig;
import dev.pitwall.repro.screen.Words;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Sign;
import dev.pitwall.repro.script.Step;
import dev.pitwall.repro.shorten.SavedSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One try at a bug: the recording first, then a model, then the explorer, until one of them gives a lead that holds. */
final class Hunt {
    /** A bug that shows one time in three escapes this many attempts less than one time in a hundred. */
    private static final int ATTEMPTS_TO_CONFIRM = 12;

    private static final int ATTEMPTS_AT_A_RECORDING = 3;

    private final Rig rig;
    private final Player player;
    private final BugReport report;
    private final Consumer<Phase.Update> listener;
    private final List<String> notes = new ArrayList<>();
    private @Nullable Explorer explorer;
    private @Nullable Proof proof;

    Hunt(Rig rig, Player player, BugReport report, Consumer<Phase.Update> listener) {
        this.rig = rig;
        this.player = player;
        this.report = report;
        this.listener = listener;
    }

    /** The lead that held, or else the last that was tried. */
    Optional<Proof> proof() {
        return Optional.ofNullable(proof);
    }

    Optional<Coverage> coverage() {
        return Optional.ofNullable(explorer).map(Explorer::coverage);
    }

    List<String> notes() {
        return notes;
    }

    /** Tries each reading of what was recorded, and says whether one brought the bug about. */
    boolean replay(Script blank, List<List<Step>> readings) {
        Sign bug = blank.expect();
        if (bug == null || readings.isEmpty()) {
            conclude(Phase.RECORDING, whyNothingIsReplayed());
            return false;
        }
        for (int times : List.of(1, ATTEMPTS_AT_A_RECORDING)) {
            for (List<Step> steps : readings) {
                Proof candidate = new Proof(player, blank, new Lead(steps, bug, null), Phase.RECORDING, listener);
                if (candidate.confirm(times)) {
                    proof = candidate;
                    conclude(
                            Phase.RECORDING,
                            "It shows again after " + Words.count(candidate.stepsAtFirst(), "recorded step"));
                    return true;
                }
            }
        }
        conclude(Phase.RECORDING, "The recorded steps do not bring it about");
        return false;
    }

    /** Whether a lead that came from elsewhere holds. */
    boolean follow(Script blank, Lead lead, String how) {
        conclude(Phase.SEARCH, how);
        proof = new Proof(player, blank, lead, Phase.CONFIRM, listener);
        return proof.confirm(ATTEMPTS_TO_CONFIRM);
    }

    boolean explore(Explorer.Brief brief) {
        explorer = new Explorer(rig, player, brief, coverage -> searching(coverage.describe()));
        while (true) {
            Optional<Discovery> found = explorer.search(report.maxActions());
            if (found.isEmpty()) {
                conclude(Phase.SEARCH, "Not found: " + explorer.coverage().describe());
                return false;
            }
            Discovery discovery = found.get();
            Sign bug = requireNonNullElseGet(
                    report.sign(),
                    () -> new Sign.Crashed(discovery.crash().orElseThrow().signature(), null));
            if (follow(
                    brief.blank(),
                    new Lead(discovery.steps(), bug, discovery),
                    "Found: " + explorer.coverage().describe())) {
                return true;
            }
        }
    }

    /** Takes the lead that held to its fewest steps and its whole setup, and measures it. */
    void shortenAndMeasure(Photographer photographer) {
        proof().orElseThrow().shortenAndMeasure(photographer, trials -> {
            List<List<Step>> ways = new ArrayList<>(player.waysToSwitches());
            Optional.ofNullable(explorer).map(Explorer::waysToSwitches).ifPresent(ways::addAll);
            SavedSettings.addToSetup(rig, player, trials, ways, notes::add);
        });
    }

    private String whyNothingIsReplayed() {
        if (report.incident() == null) {
            return "Skipped, with no incident to start from";
        }
        return report.sign() == null
                ? "Skipped, as a mark does not say how the bug shows"
                : "There are no steps to replay";
    }

    void searching(String detail) {
        listener.accept(new Phase.Update(Phase.SEARCH, false, detail, List.of()));
    }

    private void conclude(Phase phase, String detail) {
        listener.accept(new Phase.Update(phase, true, detail, List.of()));
    }
}
