package dev.pitwall.repro.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Every guess at the bug that is likely enough to keep. A guess is built backwards from its trigger: each earlier
 * step is the same control again, another on the same screen, or one elsewhere, and longer guesses are less likely.
 */
final class Hypotheses {
    private static final double MIN_PRIOR = 6e-6;

    /** The chance that a sequence of so many steps needs one more. */
    private static final double[] NEEDS_ANOTHER_STEP = {1, 0.85, 0.5, 0.35, 0.45, 0.45, 0.45, 0};

    private static final double NEARBY = 0.4;
    private static final double REPEATED = 0.15;
    private static final double REPEATED_AGAIN = 0.75;

    private final double flakiness;
    private final List<Hypothesis.Event> history = new ArrayList<>();
    private final Node root = new Node();
    private final List<Hypothesis> current = new ArrayList<>();
    private List<KnownAction> controls = List.of();
    private double[] setupWeight = {};
    private double[] triggerWeight = {};
    private double triggerTotal;
    private double setupTotal;

    /** Hypotheses by their sequences, read backwards, so that each keeps its record when the priors change. */
    private static final class Node {
        final Map<KnownAction, Node> earlier = new HashMap<>();

        @Nullable
        Hypothesis hypothesis;
    }

    /** A sequence that had just been tested when the bug showed. */
    record Suspect(List<KnownAction> sequence, double weight) {}

    Hypotheses(boolean rare) {
        this.flakiness = rare ? 0.65 : 0.03;
    }

    void observe(Hypothesis.Event event) {
        history.add(event);
        current.forEach(hypothesis -> hypothesis.catchUp(history));
    }

    /** Weighs every hypothesis anew if the map now says something else about any control. */
    void revise(List<KnownAction> known) {
        double[] triggers =
                known.stream().mapToDouble(KnownAction::triggerWeight).toArray();
        double[] setups =
                known.stream().mapToDouble(KnownAction::distantSetupWeight).toArray();
        if (Arrays.equals(triggers, triggerWeight) && Arrays.equals(setups, setupWeight)) {
            return;
        }
        controls = known.stream()
                .sorted(Comparator.comparingDouble(control -> -setups[control.id]))
                .toList();
        triggerWeight = triggers;
        setupWeight = setups;
        triggerTotal = Arrays.stream(triggers).sum();
        setupTotal = Arrays.stream(setups).sum();
        current.clear();
        for (KnownAction trigger : known) {
            extend(root, new KnownAction[0], trigger, triggers[trigger.id] / triggerTotal);
        }
    }

    /** What each control is worth now, by id. */
    double[] scores() {
        double[] scores = new double[controls.size()];
        current.forEach(hypothesis -> hypothesis.addScores(scores));
        return scores;
    }

    double[] scoresAfterRestart() {
        double[] scores = new double[controls.size()];
        current.forEach(hypothesis -> hypothesis.addScoreAfterRestart(scores));
        return scores;
    }

    /** The prior of one unit of {@link KnownAction#triggerWeight}. */
    double unit() {
        return 1 / triggerTotal;
    }

    /** The sequences that could explain why the latest move brought the bug about, with how well each does. */
    List<Suspect> suspects() {
        return current.stream()
                .filter(hypothesis -> hypothesis.justTested > 0)
                .map(hypothesis -> new Suspect(List.of(hypothesis.sequence), hypothesis.justTested))
                .sorted(Comparator.comparingDouble(suspect -> -suspect.weight()))
                .toList();
    }

    private void extend(Node parent, KnownAction[] later, KnownAction first, double chance) {
        // Whatever is done twice running may well take a few times more.
        boolean repeating = later.length > 0
                && later[0] == first
                && !first.holdsState
                && later.length + 2 < NEEDS_ANOTHER_STEP.length;
        double needsAnother = repeating ? REPEATED_AGAIN : NEEDS_ANOTHER_STEP[later.length + 1];
        double prior = chance * (1 - needsAnother);
        if (chance == 0 || (later.length > 0 && prior < MIN_PRIOR)) {
            return;
        }
        Node node = parent.earlier.computeIfAbsent(first, control -> new Node());
        if (node.hypothesis == null) {
            node.hypothesis = new Hypothesis(ArrayUtils.insert(0, later, first), flakiness);
        }
        Hypothesis hypothesis = node.hypothesis;
        hypothesis.catchUp(history);
        hypothesis.prior = prior;
        current.add(hypothesis);
        if (chance * needsAnother >= 2 * MIN_PRIOR) {
            extendEarlier(node, hypothesis.sequence, chance * needsAnother);
        }
    }

    private void extendEarlier(Node node, KnownAction[] sequence, double chance) {
        KnownAction first = sequence[0];
        boolean repeating = sequence.length > 1 && sequence[1] == first;
        double again = first.navigates() ? 0 : repeating && !first.holdsState ? REPEATED_AGAIN : REPEATED;
        double nearbyTotal = 0;
        for (KnownAction control : first.screen.controls.values()) {
            nearbyTotal += control.setupWeight();
        }
        double nearby = chance * (1 - again) * NEARBY / nearbyTotal;
        double anywhere = chance * (1 - again) * (1 - NEARBY) / setupTotal;
        for (KnownAction control : first.screen.controls.values()) {
            extend(node, sequence, control, nearby * control.setupWeight() + (control == first ? chance * again : 0));
        }
        for (KnownAction control : controls) {
            double share = anywhere * setupWeight[control.id];
            if (share < MIN_PRIOR) {
                break;
            }
            if (control.screen != first.screen) {
                extend(node, sequence, control, share);
            }
        }
    }
}
