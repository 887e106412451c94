package dev.pitwall.crash;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.crash.CrashBlock.Form;
import dev.pitwall.crash.text.Hangs;
import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.LogEntry;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the crashes in a log, a tombstone or an ANR trace, given its rows in order. Only the shapes that Android writes
 * count, whatever else a vendor puts in the crash buffer, and Pitwall's own tools are left out.
 * It is not thread-safe.
 */
public final class CrashDetector implements Consumer<LogEntry> {
    /** What a writer logs later than this after a record's first line is about something else. */
    private static final Duration MAX_RECORD_DURATION = Duration.ofSeconds(20);

    private static final int MAX_OPEN = 64;
    /** A second record of a crash follows closely on the first, so a crash loop need not be searched from its start. */
    private static final int LOOK_BACK = 32;

    private final Map<Writer, CrashBlock> open = new LinkedHashMap<>();
    private final TreeMap<Long, Crash> found = new TreeMap<>();
    private final Set<Crash> ofOwnTools = new HashSet<>();
    private long blocksBegun;
    private boolean nextTraceIsOfTheHungApp = true;
    private @Nullable String subject;

    /** Lines of one record come from one thread, under one tag and level, between other threads' lines. */
    private record Writer(int pid, int tid, Level level, String tag) {}

    public static List<Crash> in(List<LogEntry> entries) {
        CrashDetector detector = new CrashDetector();
        entries.forEach(detector);
        return detector.finish();
    }

    @Override
    public void accept(LogEntry entry) {
        if (entry.kind() == LogEntry.Kind.GAP) {
            closeIf(block -> true);
        } else if (entry.message().indexOf('\n') < 0) {
            accept(entry, entry.message());
        } else {
            entry.message().lines().forEach(line -> accept(entry, line));
        }
    }

    /** The crashes that were found, each once, in the order that they began. */
    public List<Crash> finish() {
        closeIf(block -> true);
        return takeFound();
    }

    /** For a live log: notes that time has passed, and hands over the records that are complete. */
    List<Crash> settleFor(Duration time) {
        closeIf(block -> block.settlesAfter(time));
        closeIf(block -> found.values().stream().anyMatch(block::announced));
        return takeFound();
    }

    boolean isMidRecord() {
        return !open.isEmpty();
    }

    private void accept(LogEntry entry, String line) {
        Form form = Form.begunBy(entry.tag(), line);
        boolean trace = form == null && !entry.isEntry() && beginsTraceOfHungApp(line);
        if (form == null && !trace && open.isEmpty()) {
            return;
        }
        Writer writer = new Writer(entry.pid(), entry.tid(), entry.level(), entry.tag());
        CrashBlock block = open.get(writer);
        if (block != null && (form != null || trace || block.isOneLine() || isLate(block, entry))) {
            close(requireNonNull(open.remove(writer)));
            block = null;
        }
        if (form != null || trace) {
            block = begin(writer, requireNonNullElse(form, Form.ANR), entry);
            if (trace && subject != null) {
                block.append(subject);
                subject = null;
            }
        }
        if (block != null) {
            block.append(line);
        }
    }

    /** An ANR's trace file goes on to other processes, and a bug report also traces those that are well. */
    private boolean beginsTraceOfHungApp(String line) {
        if (line.startsWith("Subject: ")) {
            subject = line;
            nextTraceIsOfTheHungApp = true;
        } else if (line.startsWith("------ VM TRACES")) {
            nextTraceIsOfTheHungApp = line.contains("LAST ANR");
        } else if (line.startsWith(Hangs.TRACE_BANNER) && nextTraceIsOfTheHungApp) {
            nextTraceIsOfTheHungApp = false;
            return true;
        }
        return false;
    }

    private CrashBlock begin(Writer writer, Form form, LogEntry entry) {
        if (open.size() >= MAX_OPEN) {
            close(requireNonNull(open.remove(open.keySet().iterator().next())));
        }
        // The other forms are logged by a reporter, whose pid says nothing of the victim.
        boolean byVictim = form == Form.EXCEPTION || form == Form.SIGNAL_LINE || form == Form.WATCHDOG;
        CrashOrigin origin = new CrashOrigin(
                entry.isEntry() ? Crash.Source.LOG : Crash.Source.TRACE,
                entry.time(),
                entry.hostTime(),
                byVictim && !entry.process().isEmpty() ? entry.process() : null,
                byVictim && entry.pid() != LogEntry.NO_ID ? entry.pid() : null,
                null);
        CrashBlock block = new CrashBlock(form, origin, blocksBegun++);
        open.put(writer, block);
        return block;
    }

    private static boolean isLate(CrashBlock block, LogEntry entry) {
        LocalDateTime began = block.found().time();
        return began != null
                && entry.time() != null
                && Duration.between(began, entry.time()).abs().compareTo(MAX_RECORD_DURATION) > 0;
    }

    private void closeIf(Predicate<CrashBlock> done) {
        for (Iterator<CrashBlock> blocks = open.values().iterator(); blocks.hasNext(); ) {
            CrashBlock block = blocks.next();
            if (done.test(block)) {
                blocks.remove();
                close(block);
            }
        }
    }

    private void close(CrashBlock block) {
        block.read().ifPresent(crash -> {
            found.put(block.order(), crash);
            if (block.isOfOwnTool(crash)) {
                ofOwnTools.add(crash);
            }
        });
    }

    private List<Crash> takeFound() {
        Occurrences occurrences = new Occurrences(LOOK_BACK);
        // The line that libc logs ahead of a tombstone calls any Java tool "main", and only its pid tells.
        Set<Integer> toolPids = ofOwnTools.stream()
                .filter(crash -> crash.kind() == Crash.Kind.NATIVE)
                .flatMap(crash -> Stream.ofNullable(crash.pid()))
                .collect(Collectors.toCollection(HashSet::new));
        found.values().stream()
                .filter(crash -> !ofOwnTools.contains(crash))
                .filter(crash ->
                        !(crash.kind() == Crash.Kind.NATIVE && !crash.hasFrames() && toolPids.contains(crash.pid())))
                .forEach(occurrences::add);
        found.clear();
        ofOwnTools.clear();
        return occurrences.list();
    }
}
