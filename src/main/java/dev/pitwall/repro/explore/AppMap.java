package dev.pitwall.repro.explore;

import dev.pitwall.repro.screen.Page;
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
    private final List<AppScreen> places = new ArrayList<>();
    private final List<Control> controls = new ArrayList<>();

    AppMap(ReportKeywords keywords) {
        this.keywords = keywords;
    }

    List<AppScreen> places() {
        return places;
    }

    /** In the order of their ids. */
    List<Control> controls() {
        return controls;
    }

    /**
     * The view that a page is of, added to the map if it is new.
     *
     * @param way the moves since the clean start
     */
    ScreenState locate(Page page, List<AvailableAction> offers, List<Control> way) {
        Control last = way.isEmpty() ? null : way.get(way.size() - 1);
        Set<String> features = offers.stream()
                .filter(AvailableAction::isOnScreen)
                .map(Control::featureOf)
                .collect(Collectors.toSet());
        AppScreen place = last != null && last.kind == AvailableAction.Kind.SCROLL
                ? last.place
                : placeOf(page.title(), features, last);
        Set<Control> present = new LinkedHashSet<>();
        offers.forEach(offer -> present.add(place.controls.computeIfAbsent(offer.key(), key -> add(place, offer))));
        for (ScreenState known : place.views) {
            if (known.controls.equals(present)) {
                known.way = way.size() < known.way.size() ? way : known.way;
                return known;
            }
        }
        keywords.meet(page.prose());
        place.fit = Math.max(place.fit, Math.max(keywords.fit(page.title()), 0.4 * keywords.fit(page.prose())));
        ScreenState view = new ScreenState(place, present, features, way);
        place.views.add(view);
        return view;
    }

    /** Learns from where a control led. */
    void connect(BackStack from, Control control, ScreenState to) {
        ScreenState view = from.view();
        BackStack under = from.under();
        boolean left = to.place != view.place;
        boolean returned = under != null && under.view().place == to.place;
        view.recentExits.put(control, to);
        if (to != view) {
            view.exits.putIfAbsent(control, to);
        }
        if (control.kind == AvailableAction.Kind.BACK) {
            control.goesBack = returned;
        }
        if (left && control.opens == null) {
            control.opens = to;
            control.closes =
                    returned && control.kind != AvailableAction.Kind.BACK && !control.familiar && !shares(control, to);
            controls.stream()
                    .filter(other -> other != control && isNamesake(other, control))
                    .forEach(other -> other.familiar = true);
        }
        // Rows of one list that all open the same screen say little more, one after another.
        if (left
                && !returned
                && control.uses == 1
                && to.place.entrance != control
                && to.place.entrance != null
                && to.place.entrance.place == view.place) {
            String row = control.key.substring(0, control.key.indexOf('/') + 1);
            view.place.controls.values().stream()
                    .filter(other -> row.length() > 1 && other.uses == 0 && other.fit == 0 && other.key.startsWith(row))
                    .forEach(other -> other.promise *= 0.4);
        }
    }

    /** Whether {@code control} is, like a tab, the same as one on another screen that is known only to lead away. */
    private static boolean isNamesake(Control control, Control known) {
        return control.kind.isOnScreen()
                && known.opens != null
                && !known.closes
                && known.feature.equals(control.feature);
    }

    /** A tab is still there on the screen that it leads to. */
    private static boolean shares(Control control, ScreenState view) {
        return view.features.contains(control.feature);
    }

    void forgetRecentExits() {
        places.forEach(place -> place.views.forEach(view -> view.recentExits.clear()));
    }

    private Control add(AppScreen place, AvailableAction offer) {
        Control control =
                new Control(controls.size(), place, offer, offer.isOnScreen() ? keywords.fit(offer.wording()) : 0);
        if (offer.isOnScreen()) {
            keywords.meet(offer.wording());
            control.familiar = controls.stream().anyMatch(other -> isNamesake(control, other));
        }
        if (offer.kind() == AvailableAction.Kind.SCROLL) {
            // An endless list must not take the whole budget.
            long pages = place.controls.values().stream()
                            .filter(other -> other.kind == AvailableAction.Kind.SCROLL)
                            .count()
                    / 2;
            control.promise *= Math.pow(0.6, (double) pages);
        }
        controls.add(control);
        return control;
    }

    /**
     * Titles change with the track that is playing, and controls come and go with state, so a screen is known by being
     * more like one of its earlier views than any other screen is.
     */
    private AppScreen placeOf(String title, Set<String> features, @Nullable Control entrance) {
        AppScreen best = null;
        double bestScore = 0;
        for (AppScreen place : places) {
            boolean sameTitle = place.title.equals(title);
            for (ScreenState view : place.views) {
                double likeness = likeness(features, view.features, sameTitle && !title.isEmpty());
                boolean alike = sameTitle
                        ? likeness >= ALIKE_UNDER_ONE_TITLE
                        : likeness >= ALIKE_UNDER_ANY_TITLE && features.size() >= MIN_TO_TELL_WITHOUT_A_TITLE;
                double score = likeness + (sameTitle ? 1 : 0);
                if (alike && score > bestScore) {
                    best = place;
                    bestScore = score;
                }
            }
        }
        if (best == null) {
            best = new AppScreen(title, entrance);
            places.add(best);
        }
        return best;
    }

    /** The share of controls in common: of the smaller view's if {@code lenient}, else of the two together. */
    private static double likeness(Set<String> one, Set<String> other, boolean lenient) {
        long shared = one.stream().filter(other::contains).count();
        long whole = lenient ? Math.min(one.size(), other.size()) : one.size() + other.size() - shared;
        return whole == 0 ? 1 : (double) shared / whole;
    }
}
