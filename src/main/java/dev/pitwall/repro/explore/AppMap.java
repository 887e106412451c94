package dev.pitwall.repro.explore;

import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.repro.explore.AvailableAction.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The screens and controls met so far, and how they connect. */
final class AppMap {
    private static final double ALIKE_UNDER_ONE_TITLE = 0.5;
    private static final double ALIKE_UNDER_ANY_TITLE = 0.8;
    private static final int MIN_TO_TELL_WITHOUT_A_TITLE = 4;

    private final ReportKeywords keywords;
    private final List<AppScreen> screens = new ArrayList<>();
    private final List<KnownAction> controls = new ArrayList<>();

    AppMap(ReportKeywords keywords) {
        this.keywords = keywords;
    }

    List<AppScreen> screens() {
        return screens;
    }

    /** In the order of their ids. */
    List<KnownAction> controls() {
        return controls;
    }

    /**
     * The state that a screen is in, added to the map if it is new.
     *
     * @param way the moves since the clean start
     */
    ScreenState locate(ScreenModel page, List<AvailableAction> available, List<KnownAction> way) {
        KnownAction last = way.isEmpty() ? null : way.get(way.size() - 1);
        Set<String> features = available.stream()
                .filter(action -> action.kind().isOnScreen())
                .map(KnownAction::featureOf)
                .collect(Collectors.toSet());
        AppScreen screen =
                last != null && last.kind == Kind.SCROLL ? last.screen : screenOf(page.title(), features, last);
        Set<KnownAction> present = new LinkedHashSet<>();
        available.forEach(
                action -> present.add(screen.controls.computeIfAbsent(action.key(), key -> add(screen, action))));
        for (ScreenState known : screen.states) {
            if (known.controls.equals(present)) {
                known.way = way.size() < known.way.size() ? way : known.way;
                return known;
            }
        }
        keywords.noteSeen(page.prose());
        screen.match =
                Math.max(screen.match, Math.max(keywords.match(page.title()), 0.4 * keywords.match(page.prose())));
        ScreenState state = new ScreenState(screen, present, features, way);
        screen.states.add(state);
        return state;
    }

    /** Learns from where a control led. */
    void connect(BackStack from, KnownAction control, ScreenState to) {
        ScreenState state = from.state();
        BackStack under = from.under();
        boolean left = to.screen != state.screen;
        boolean returned = under != null && under.state().screen == to.screen;
        state.recentExits.put(control, to);
        if (to != state) {
            state.exits.putIfAbsent(control, to);
        }
        if (control.kind == Kind.BACK) {
            control.goesBack = returned;
        }
        if (left && control.opens == null) {
            control.opens = to;
            // A tab is still there on the screen that it leads to.
            control.closes = returned
                    && control.kind != Kind.BACK
                    && !control.likeKnownLink
                    && !to.features.contains(control.feature);
            controls.stream()
                    .filter(other -> other != control && isSameLink(other, control))
                    .forEach(other -> other.likeKnownLink = true);
        }
        // Rows of one list that all open the same screen say little more, one after another.
        if (left
                && !returned
                && control.uses == 1
                && to.screen.openedBy != control
                && to.screen.openedBy != null
                && to.screen.openedBy.screen == state.screen) {
            String row = control.key.substring(0, control.key.indexOf('/') + 1);
            state.screen.controls.values().stream()
                    .filter(other ->
                            row.length() > 1 && other.uses == 0 && other.match == 0 && other.key.startsWith(row))
                    .forEach(other -> other.priority *= 0.4);
        }
    }

    /** Whether {@code control} is, like a tab, the same as one on another screen that is known only to lead away. */
    private static boolean isSameLink(KnownAction control, KnownAction known) {
        return control.kind.isOnScreen()
                && known.opens != null
                && !known.closes
                && known.feature.equals(control.feature);
    }

    void forgetRecentExits() {
        screens.forEach(screen -> screen.states.forEach(state -> state.recentExits.clear()));
    }

    private KnownAction add(AppScreen screen, AvailableAction action) {
        KnownAction control = new KnownAction(
                controls.size(), screen, action, action.kind().isOnScreen() ? keywords.match(action.wording()) : 0);
        if (action.kind().isOnScreen()) {
            keywords.noteSeen(action.wording());
            control.likeKnownLink = controls.stream().anyMatch(other -> isSameLink(control, other));
        }
        if (action.kind() == Kind.SCROLL) {
            // An endless list must not take the whole budget.
            long pages = screen.controls.values().stream()
                            .filter(other -> other.kind == Kind.SCROLL)
                            .count()
                    / 2;
            control.priority *= Math.pow(0.6, (double) pages);
        }
        controls.add(control);
        return control;
    }

    /**
     * Titles change with the track that is playing, and controls come and go with state, so a screen is known by being
     * more like one of its earlier states than any other screen is.
     */
    private AppScreen screenOf(String title, Set<String> features, @Nullable KnownAction openedBy) {
        AppScreen best = null;
        double bestScore = 0;
        for (AppScreen screen : screens) {
            boolean sameTitle = screen.title.equals(title);
            for (ScreenState state : screen.states) {
                double likeness = likeness(features, state.features, sameTitle && !title.isEmpty());
                boolean alike = sameTitle
                        ? likeness >= ALIKE_UNDER_ONE_TITLE
                        : likeness >= ALIKE_UNDER_ANY_TITLE && features.size() >= MIN_TO_TELL_WITHOUT_A_TITLE;
                double score = likeness + (sameTitle ? 1 : 0);
                if (alike && score > bestScore) {
                    best = screen;
                    bestScore = score;
                }
            }
        }
        if (best == null) {
            best = new AppScreen(title, openedBy);
            screens.add(best);
        }
        return best;
    }

    /** The share of controls in common: of the smaller state's if {@code lenient}, else of the two together. */
    private static double likeness(Set<String> one, Set<String> other, boolean lenient) {
        long shared = one.stream().filter(other::contains).count();
        long whole = lenient ? Math.min(one.size(), other.size()) : one.size() + other.size() - shared;
        return whole == 0 ? 1 : (double) shared / whole;
    }
}
