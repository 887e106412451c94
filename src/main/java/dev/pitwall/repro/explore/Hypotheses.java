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

    /** The chance that a recipe of so many steps needs one more. */
    private static final double[] GOES_ON = {1, 0.85, 0.5, 0.35, 0.45, 0.45, 0.45, 0};

    private static final double NEARBY = 0.4;
    private static final double REPEATED = 0.15;
    private static final double REPEATED_AGAIN = 0.75;

    private final double flakiness;
    private final List<Hypothesis.Event> history = new ArrayList<>();
    private final Node root = new Node();
    private final List<Hypothesis> current = new ArrayList<>();
    private List<Control> controls = List.of();
    private double[] asIngredient = {};
    private double[] asTrigger = {};
    private double triggerTotal;
    private double ingredientTotal;

    /** Hunches by their recipes, read backwards, so that each keeps its record when the priors change. */
    private static final class Node {
        final Map<Control, Node> earlier = new HashMap<>();

        @Nullable
        Hypothesis hypothesis;
    }

    /** A recipe that had just been tested when the bug showed. */
    record Suspect(List<Control> recipe, double weight) {}

    Hypotheses(boolean rare) {
        this.flakiness = rare ? 0.65 : 0.03;
    }

    void observe(Hypothesis.Event event) {
        history.add(event);
        current.forEach(hypothesis -> hypothesis.catchUp(history));
    }

    /** Weighs every hunch anew if the map now says something else about any control. */
    void revise(List<Control> known) {
        double[] triggers = known.stream().mapToDouble(Control::asTrigger).toArray();
        double[] ingredients =
                known.stream().mapToDouble(Control::asDistantIngredient).toArray();
        if (Arrays.equals(triggers, asTrigger) && Arrays.equals(ingredients, asIngredient)) {
            return;
        }
        controls = known.stream()
                .sorted(Comparator.comparingDouble(control -> -ingredients[control.id]))
                .toList();
        asTrigger = triggers;
        asIngredient = ingredients;
        triggerTotal = Arrays.stream(triggers).sum();
        ingredientTotal = Arrays.stream(ingredients).sum();
        current.clear();
        for (Control trigger : known) {
            extend(root, new Control[0], trigger, triggers[trigger.id] / triggerTotal);
        }
    }

    /** What each control is worth now, by id. */
    double[] votes() {
        double[] votes = new double[controls.size()];
        current.forEach(hypothesis -> hypothesis.vote(votes));
        return votes;
    }

    double[] votesAfterRestart() {
        double[] votes = new double[controls.size()];
        current.forEach(hypothesis -> hypothesis.voteAfresh(votes));
        return votes;
    }

    /** The prior of one unit of {@link Control#asTrigger}. */
    double unit() {
        return 1 / triggerTotal;
    }

    /** The recipes that could explain why the latest move brought the bug about, with how well each does. */
    List<Suspect> suspects() {
        return current.stream()
                .filter(hypothesis -> hypothesis.justTested > 0)
                .map(hypothesis -> new Suspect(List.of(hypothesis.recipe), hypothesis.justTested))
                .sorted(Comparator.comparingDouble(suspect -> -suspect.weight()))
                .toList();
    }

    private void extend(Node parent, Control[] later, Control first, double chance) {
        // Whatever is done twice running may well take a few times more.
        boolean repeating =
                later.length > 0 && later[0] == first && !first.holdsState && later.length + 2 < GOES_ON.length;
        double goesOn = repeating ? REPEATED_AGAIN : GOES_ON[later.length + 1];
        double prior = chance * (1 - goesOn);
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
        if (chance * goesOn >= 2 * MIN_PRIOR) {
            extendEarlier(node, hypothesis.recipe, chance * goesOn);
        }
    }

    private void extendEarlier(Node node, Control[] recipe, double chance) {
        Control first = recipe[0];
        boolean repeating = recipe.length > 1 && recipe[1] == first;
        double again = first.navigates() ? 0 : repeating && !first.holdsState ? REPEATED_AGAIN : REPEATED;
        double nearbyTotal = 0;
        for (Control control : first.place.controls.values()) {
            nearbyTotal += control.asIngredient();
        }
        double nearby = chance * (1 - again) * NEARBY / nearbyTotal;
        double anywhere = chance * (1 - again) * (1 - NEARBY) / ingredientTotal;
        for (Control control : first.place.controls.values()) {
            extend(node, recipe, control, nearby * control.asIngredient() + (control == first ? chance * again : 0));
        }
        for (Control control : controls) {
            double share = anywhere * asIngredient[control.id];
            if (share < MIN_PRIOR) {
                break;
            }
            if (control.place != first.place) {
                extend(node, recipe, control, share);
            }
        }
    }
}
