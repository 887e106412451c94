package dev.pitwall.crash;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Finds where Android's {@code DropboxRateLimiter} has left crashes out. It keeps six of a process in ten minutes, and
 * owns up to the rest only in the {@code Dropped-Count} of the next entry, which may never come.
 */
final class DropboxRateLimit {
    private static final int ENTRIES_ALLOWED = 6;
    private static final Duration PERIOD = Duration.ofMinutes(10);

    /** An entry that has a {@code Dropped-Count}, and so was subject to the limit. */
    record Entry(String tag, Crash crash, LocalDateTime time, long droppedBefore) {}

    private DropboxRateLimit() {}

    /** {@code entries} are oldest first. Nothing is missing after a crash that is still {@code inLog}. */
    static List<RecordGap> gaps(List<Entry> entries, Predicate<Crash> inLog) {
        Map<List<String>, List<Entry>> byProcess = entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> List.of(entry.tag(), entry.crash().process()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<RecordGap> gaps = new ArrayList<>();
        for (List<Entry> ofProcess : byProcess.values()) {
            for (int i = 0; i < ofProcess.size(); i++) {
                Entry entry = ofProcess.get(i);
                if (entry.droppedBefore() > 0) {
                    gaps.add(gap(
                            entry,
                            entry.time(),
                            "Android left " + entry.droppedBefore()
                                    + (entry.droppedBefore() == 1 ? " crash" : " crashes")));
                }
                if (i + 1 >= ENTRIES_ALLOWED) {
                    LocalDateTime end =
                            ofProcess.get(i + 1 - ENTRIES_ALLOWED).time().plus(PERIOD);
                    boolean lastOfPeriod = entry.time().isBefore(end)
                            && (i + 1 == ofProcess.size()
                                    || ofProcess.get(i + 1).time().isAfter(end));
                    if (lastOfPeriod && !inLog.test(entry.crash())) {
                        gaps.add(gap(entry, end, "After six in ten minutes, Android left any further crashes"));
                    }
                }
            }
        }
        return gaps;
    }

    private static RecordGap gap(Entry entry, LocalDateTime until, String what) {
        Crash crash = entry.crash();
        return new RecordGap(crash.kind(), crash.process(), until, what + " of " + crash.process() + " out of dropbox");
    }
}
