package dev.pitwall.repro.evidence;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.pitwall.report.ReportOutline;
import dev.pitwall.repro.script.Verdict;
import java.util.List;

/**
 * What a bundle says of itself, as {@code manifest.json}.
 *
 * @param notMasked the pictures and video of a masked bundle that are as the screen showed them
 * @param facts the device, its build and the app, in the order in which a report lists them
 * @param files every other file in the bundle
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record BundleManifest(
        int version,
        String title,
        Verdict verdict,
        String summary,
        boolean masked,
        List<String> notMasked,
        List<ReportOutline.Fact> facts,
        List<String> notes,
        List<String> files) {
    public static final int VERSION = 1;

    public BundleManifest {
        requireNonNull(title, "title");
        requireNonNull(verdict, "verdict");
        requireNonNull(summary, "summary");
        notMasked = notMasked == null ? List.of() : List.copyOf(notMasked);
        facts = List.copyOf(requireNonNull(facts, "facts"));
        for (ReportOutline.Fact fact : facts) {
            requireNonNull(fact.name(), "name");
            requireNonNull(fact.value(), "value");
        }
        notes = List.copyOf(requireNonNull(notes, "notes"));
        files = List.copyOf(requireNonNull(files, "files"));
    }

    /** What is masked and what is not, for whoever is about to pass the bundle on. */
    public String describeMasking() {
        return describeMasking(masked, notMasked);
    }

    static String describeMasking(boolean masked, List<String> notMasked) {
        if (!masked) {
            return "Its text is not masked.";
        }
        return "Its text is masked"
                + (notMasked.isEmpty() ? "." : ". Not masked: " + String.join("; ", notMasked) + ".");
    }
}
