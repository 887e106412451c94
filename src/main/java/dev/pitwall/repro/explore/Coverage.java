package dev.pitwall.repro.explore;

import dev.pitwall.repro.screen.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of an app a search has seen.
 *
 * @param actions restarts included
 * @param avoided the controls that were left alone because they could do lasting harm
 * @param inFront a sentence on what was last seen in front
 * @param gaps each reason why the search could have passed the bug by
 */
public record Coverage(
        int actions,
        int screens,
        int controls,
        int controlsTried,
        List<String> avoided,
        @Nullable String inFront,
        List<String> gaps) {
    public String describe() {
        return Words.count(actions, "action") + "; " + controlsTried + " of " + controls + " controls tried, on "
                + Words.count(screens, "screen");
    }
}
