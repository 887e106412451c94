package dev.pitwall.repro.explore;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One screen of the app, through all the ways that it can look. */
final class AppScreen {
    final String title;
    final Map<String, Control> controls = new LinkedHashMap<>();
    final List<ScreenState> views = new ArrayList<>();

    /** The control that first led here. */
    final @Nullable Control entrance;

    /** How well the report fits its title, its text and its controls. */
    double fit;

    AppScreen(String title, @Nullable Control entrance) {
        this.title = title;
        this.entrance = entrance;
    }

    /** Its fit, and more if the way to it fits too: a dialog belongs to the feature that opens it. */
    double relevance() {
        return entrance == null
                ? fit
                : Math.max(fit, 0.8 * entrance.fit) * (1 + entrance.place.ownRelevance())
                        + 0.3 * entrance.place.ownRelevance();
    }

    /** What a report might call it. */
    String names() {
        return entrance == null ? title : title + "\n" + entrance.wording + "\n" + entrance.place.title;
    }

    private double ownRelevance() {
        return entrance == null ? 0 : Math.max(fit, 0.8 * entrance.fit);
    }
}
