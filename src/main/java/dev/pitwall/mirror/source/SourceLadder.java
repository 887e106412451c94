package dev.pitwall.mirror.source;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Picks the best source that has not proved useless, and remembers why the better ones did. */
public final class SourceLadder {
    private static final int BREAKS_ALLOWED = 3;
    /** A source that ran this long before it broke has shown that it works. */
    private static final Duration PROBATION = Duration.ofSeconds(30);

    private final List<Source> remaining;
    private final Function<Source, List<Source>> alternatives;
    private final Map<Source.Kind, String> reasons = new EnumMap<>(Source.Kind.class);
    private int breaks;

    /** {@code alternatives} gives what to try in place of a source, before those below it. */
    public SourceLadder(List<Source> bestFirst, Function<Source, List<Source>> alternatives) {
        this.remaining = new ArrayList<>(bestFirst);
        this.alternatives = alternatives;
    }

    /** Absent once every source has been ruled out. */
    public Optional<Source> best() {
        return remaining.stream().findFirst();
    }

    /** Why each better source is not in use. */
    public List<String> reasons() {
        return reasons.values().stream().distinct().toList();
    }

    /** The first failure of a kind is the one that is reported; its alternatives' would only repeat it. */
    public void ruleOut(String reason) {
        Source failed = remaining.remove(0);
        reasons.putIfAbsent(failed.kind(), reason);
        remaining.addAll(0, alternatives.apply(failed));
        breaks = 0;
    }

    /** The best source broke, though it may well work. It gets another try, unless it keeps doing that. */
    public void broke(String reason, Duration after) {
        breaks = after.compareTo(PROBATION) < 0 ? breaks + 1 : 1;
        if (breaks > BREAKS_ALLOWED) {
            ruleOut(reason);
        }
    }
}
