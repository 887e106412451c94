package dev.pitwall.repro.explore;

import dev.pitwall.repro.screen.Words;
import dev.pitwall.repro.script.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that can be done on one screen, and what doing it has shown. */
final class Control {
    final int id;
    final AppScreen place;
    final AvailableAction.Kind kind;
    final String key;
    final String feature;
    final String wording;
    final String firstFace;

    /** How well the report fits it. */
    final double fit;

    double promise;
    int uses;

    /** How often it was not where the map had it. */
    int misses;

    /** The steps of its first use. */
    List<Step> steps = List.of();

    /** The view of another screen that it opens. */
    @Nullable
    ScreenState opens;

    /** Whether it goes to whichever screen came before. */
    boolean goesBack;

    /** Whether it closes its screen, as a choice in a dialog does: it acts, rather than only leading away. */
    boolean closes;

    /** Whether a control of the same name on another screen, such as a tab, is known to lead away. */
    boolean familiar;

    /** Whether it shows a state that stays until something changes it. */
    boolean holdsState;

    boolean changedSomething;

    Control(int id, AppScreen place, AvailableAction offer, double fit) {
        this.id = id;
        this.place = place;
        this.kind = offer.kind();
        this.key = offer.key();
        this.feature = featureOf(offer);
        this.wording = offer.wording();
        this.firstFace = offer.face();
        this.promise = offer.promise();
        this.fit = fit;
        this.goesBack = kind == AvailableAction.Kind.BACK;
        this.holdsState = kind == AvailableAction.Kind.SWITCH || kind == AvailableAction.Kind.VEHICLE;
    }

    static String featureOf(AvailableAction offer) {
        return offer.key() + " " + Words.steady(offer.label());
    }

    boolean navigates() {
        return (opens != null && !closes) || goesBack || kind == AvailableAction.Kind.SCROLL || (familiar && uses == 0);
    }

    /** How likely it is to be the last step of the bug, against other controls. */
    double asTrigger() {
        double kindly = navigates() ? (familiar ? 0.1 : 0.4) : holdsState ? 0.6 : 1;
        return promise * kindly * (1 + 12 * place.relevance() + 12 * fit);
    }

    /** How likely it is to set up state that the bug needs, against other controls. */
    double asIngredient() {
        double kindly = kind == AvailableAction.Kind.BACK
                ? 0.8
                : navigates() ? (familiar ? 0.05 : 0.2) : holdsState ? 1.3 : changedSomething || uses == 0 ? 1 : 0.7;
        return promise * kindly * (1 + place.relevance() + 3 * fit);
    }

    /** The same for a bug on another screen, which settings reach far more often than buttons do. */
    double asDistantIngredient() {
        return asIngredient() * (holdsState || kind == AvailableAction.Kind.ENTRY ? 2.5 : navigates() ? 0.5 : 1);
    }

    /** How likely it is to lead to controls that have not been seen. */
    double asDoor() {
        if (uses > 0
                || (kind != AvailableAction.Kind.BUTTON
                        && kind != AvailableAction.Kind.SCROLL
                        && kind != AvailableAction.Kind.SWITCH)) {
            return 0;
        }
        return promise * (familiar ? 0.05 : (holdsState ? 0.1 : 1) * (1 + 2 * place.relevance() + 30 * fit));
    }
}
