package dev.pitwall.logcat.live;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.logs.LogSource;
import dev.pitwall.device.logs.RawEntry;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.Origin;
import dev.pitwall.logcat.ProcessNames;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds out, for one boot, which process and package each entry belongs to. */
final class Attribution {
    /** Listing processes costs the device a tenth of a second, and a boot starts hundreds. */
    private static final Duration MIN_LIST_INTERVAL = Duration.ofMillis(500);
    /** A pid may have passed to a process that Android does not announce. */
    private static final Duration MAX_LIST_INTERVAL = Duration.ofSeconds(60);

    private static final Pattern ANR = Pattern.compile("ANR in ([\\w.]+)");
    private static final Pattern TOMBSTONE = Pattern.compile("^pid: \\d+, .* >>> ([\\w.]+)\\S* <<<", Pattern.MULTILINE);

    private final LogSource source;
    private final ProcessNames names;
    private final Set<Integer> gone = new HashSet<>();
    private Instant listed = Instant.EPOCH;

    Attribution(LogSource source, int boot) {
        this.source = source;
        this.names = new ProcessNames(boot, null);
    }

    Origin nobody() {
        return names.of(LogEntry.NO_ID);
    }

    List<Origin> originsOf(List<RawEntry> entries, ZoneOffset zone, Scope scope) {
        names.setZone(zone);
        if (isListOlderThan(MAX_LIST_INTERVAL)) {
            listProcesses(scope);
        }
        List<Origin> origins = new ArrayList<>(entries.size());
        for (RawEntry entry : entries) {
            learnFrom(entry);
            origins.add(originOf(entry));
        }
        List<Integer> unknownPids = entries.stream()
                .map(RawEntry::pid)
                .filter(pid -> !names.knows(pid) && !gone.contains(pid))
                .toList();
        if (!unknownPids.isEmpty() && isListOlderThan(MIN_LIST_INTERVAL)) {
            listProcesses(scope);
            gone.addAll(unknownPids);
        }
        // A process's first lines can come before the line that names it.
        for (int i = 0; i < origins.size(); i++) {
            if (origins.get(i).owner().isEmpty()) {
                origins.set(i, originOf(entries.get(i)));
            }
        }
        return origins;
    }

    /** Others write an app's tombstone and its ANR report, yet whoever filters by the app wants to see them. */
    private void learnFrom(RawEntry entry) {
        names.learn(entry.tag(), entry.message());
        if (entry.tag().equals("DEBUG")) {
            Matcher victim = TOMBSTONE.matcher(entry.message());
            if (victim.find()) {
                names.name(entry.pid(), "crash_dump", victim.group(1));
            }
        }
    }

    private Origin originOf(RawEntry entry) {
        Origin origin = names.of(entry.pid());
        if (entry.tag().equals("ActivityManager")) {
            Matcher victim = ANR.matcher(entry.message());
            if (victim.lookingAt()) {
                return new Origin(origin.process(), victim.group(1), origin.boot(), origin.zone());
            }
        }
        return origin;
    }

    private boolean isListOlderThan(Duration age) {
        return Duration.between(listed, Instant.now()).abs().compareTo(age) > 0;
    }

    private void listProcesses(Scope scope) {
        try {
            source.processes(scope).forEach(names::name);
        } catch (PitwallException e) {
            // The last entries before a power cut matter most, with or without their names.
            scope.check();
        }
        gone.clear();
        listed = Instant.now();
    }
}
