package dev.pitwall.health;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.pitwall.health.checks.Check;
import dev.pitwall.health.checks.Issue;
import dev.pitwall.perf.baseline.Comparison;
import dev.pitwall.perf.baseline.PerfVerdict;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What has changed since the last patrol of the same device and app.
 *
 * @param previousVerdict absent on the first patrol, when every issue is new
 * @param unchecked earlier issues whose check could not run this time, and so are not known to be gone
 */
public record Delta(
        @Nullable Instant previousTime,
        Check.@Nullable Status previousVerdict,
        boolean verdictChanged,
        @JsonProperty("new") List<Issue> added,
        List<Issue> gone,
        List<Issue> worse,
        List<Issue> unchecked) {

    static Delta between(@Nullable PatrolReport last, PatrolReport now) {
        if (last == null) {
            return new Delta(null, null, false, now.issues(), List.of(), List.of(), List.of());
        }
        Map<Boolean, List<Issue>> missing = last.issues().stream()
                .filter(issue -> find(now, issue).isEmpty())
                .collect(Collectors.partitioningBy(issue -> !lookedFor(issue, now)));
        return new Delta(
                last.time(),
                last.verdict(),
                last.verdict() != now.verdict(),
                now.issues().stream()
                        .filter(issue -> find(last, issue).isEmpty())
                        .toList(),
                missing.getOrDefault(false, List.of()),
                now.issues().stream()
                        .filter(issue -> find(last, issue)
                                .filter(was -> issue.severity() > was.severity())
                                .isPresent())
                        .toList(),
                missing.getOrDefault(true, List.of()));
    }

    /** One metric can be too noisy to judge while another has regressed, and the check as a whole has a verdict. */
    private static boolean lookedFor(Issue issue, PatrolReport report) {
        Comparison comparison = report.comparison();
        boolean unjudged = comparison != null
                && comparison.withVerdict(PerfVerdict.UNKNOWN).stream()
                        .anyMatch(change -> change.metric().key().equals(issue.key()));
        return !unjudged
                && report.checks().stream()
                        .noneMatch(check -> check.name() == issue.check() && check.status() == Check.Status.UNKNOWN);
    }

    private static Optional<Issue> find(PatrolReport report, Issue like) {
        return report.issues().stream()
                .filter(issue -> issue.key().equals(like.key()))
                .findFirst();
    }
}
