package dev.pitwall.repro.evidence;

import dev.pitwall.recorder.storage.LogLine;
import dev.pitwall.report.ReportOutline;
import dev.pitwall.repro.script.Expectation;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import dev.pitwall.repro.script.Verdict;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the report and the ticket both say. Its text has been masked already, if that was asked for.
 *
 * @param stack absent for a bug that is not a crash
 * @param excerpt the lines of the log that bear on the bug
 */
public record BugSummary(
        String title,
        Verdict verdict,
        String summary,
        boolean masked,
        List<ReportOutline.Fact> facts,
        List<String> notes,
        Script script,
        @Nullable String stack,
        List<LogLine> excerpt) {

    public List<String> setup() {
        return script.setup().stream().map(Step::describe).toList();
    }

    /** Words that complete "It shows as…". */
    public @Nullable String expectation() {
        return script.expectation().map(Expectation::describe).orElse(null);
    }

    /** Whether the steps were seen to work from a clean start, so that replaying them is a test. */
    public boolean proven() {
        return verdict == Verdict.REPRODUCED;
    }

    BundleManifest manifest(List<String> notMasked, Collection<String> files) {
        return new BundleManifest(
                BundleManifest.VERSION, title, verdict, summary, masked, notMasked, facts, notes, List.copyOf(files));
    }
}
