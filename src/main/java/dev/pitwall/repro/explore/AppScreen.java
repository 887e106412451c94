package dev.pitwall.repro.explore;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One screen of the app, through all the ways that it can look. */
final class AppScreen {
    final String title;
    final Map<String, KnownAction> controls = new LinkedHashMap<>();
    final List<ScreenState> states = new ArrayList<>();

    /** The control that first led here. */
    final @Nullable KnownAction openedBy;

    /** How well the report fits its title, its text and its controls. */
    double match;

    AppScreen(String title, @Nullable KnownAction openedBy) {
        this.title = title;
        this.openedBy = openedBy;
    }

    /** Its keyword match, and more if the way to it matches too: a dialog belongs to the feature that opens it. */
    double relevance() {
        return openedBy == null
                ? match
                : Math.max(match, 0.8 * openedBy.match) * (1 + openedBy.screen.ownRelevance())
                        + 0.3 * openedBy.screen.ownRelevance();
    }

    /** What a report might call it. */
    String names() {
        return openedBy == null ? title : title + "\n" + openedBy.wording + "\n" + openedBy.screen.title;
    }

    private double ownRelevance() {
        return openedBy == null ? 0 : Math.max(match, 0.8 * openedBy.match);
    }
}
