package dev.pitwall.crash;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Threads;
import dev.pitwall.core.Topic;
import dev.pitwall.device.DeviceController;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.live.LogFeed;
import dev.pitwall.logcat.live.LogFeeds;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The crashes of one device since the watch began. It lasts until it is closed, or its scope ends. */
public final class CrashWatch implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CrashWatch.class);
    private static final Duration TICK = Duration.ofMillis(100);
    private static final Duration MAX_TOMBSTONE = Duration.ofSeconds(10);
    private static final int TICKS_BETWEEN_EXIT_CHECKS = 100;
    private static final int MAX_REMEMBERED = 1_000;

    private final DeviceController device;
    private final LogFeeds logs;
    private final CrashSink sink;
    private final Scope scope;
    private final Topic<Crash> crashed = new Topic<>();
    private final @Nullable String build;
    private final @Nullable LocalDateTime began;
    /** Guarded by itself. The log's thread feeds it, and must never wait for the device or the database. */
    private final CrashDetector detector = new CrashDetector();

    private final Occurrences occurrences = new Occurrences(MAX_REMEMBERED);

    /** Records wait here while the database refuses them, and are in {@link #seen} all the same. */
    private final Deque<Unsaved> unsaved = new ArrayDeque<>();

    private @Nullable Set<Crash> knownExits;

    private record Unsaved(Crash crash, boolean isNew) {}

    private CrashWatch(DeviceController device, LogFeeds logs, CrashSink sink, Scope scope) {
        this.device = device;
        this.logs = logs;
        this.sink = sink;
        this.scope = scope;
        this.build = Crashes.buildOf(device, scope);
        // A clock that gives whole seconds may be up to one behind.
        this.began = device.diagnostics()
                .clock(scope)
                .known()
                .map(now -> now.toLocalDateTime().plusSeconds(now.getNano() == 0 ? 1 : 0))
                .orElse(null);
    }

    static CrashWatch start(DeviceController device, LogFeeds logs, CrashSink sink, Scope scope) {
        CrashWatch watch = new CrashWatch(device, logs, sink, scope.child());
        Subscription log = logs.follow(device, watch.scope, watch::read);
        watch.scope.onEnd(log::close);
        watch.checkExits();
        Threads.start("crash-watch", watch::run);
        return watch;
    }

    /** Hears each new crash, on the watch's thread. */
    public Subscription onCrash(Consumer<Crash> listener) {
        return crashed.subscribe(listener);
    }

    /** The crashes so far, without asking the device. */
    public synchronized List<Crash> seen() {
        return occurrences.list();
    }

    /** The first crash that is {@code wanted}, whether it has happened or happens in time. Throws if the scope ends. */
    public Optional<Crash> await(Predicate<Crash> wanted, Duration timeout) {
        Scope waiting = scope.limitedTo(timeout);
        while (true) {
            Optional<Crash> found = seen().stream().filter(wanted).findFirst();
            if (found.isPresent()) {

                return found;
            }
            if (waiting.isOver()) {
                scope.check();
                return Optional.empty();
            }
            waiting.pause(TICK.dividedBy(2));
        }
    }

    /** The crashes so far, having asked the device: ask this before saying that nothing crashed. */
    public List<Crash> settle() {
        LogFeed.Dump dump = logs.of(device).dump(scope);
        // The dump may have caught a tombstone half written, which the live log is about to complete.
        awaitWholeRecords();
        // The dump's clock is read first, and to the second on an old device.
        LocalDateTime end = dump.deviceTime().toLocalDateTime().plusSeconds(2);
        // Entries from before a clock was set back look newer than the watch, but also newer than the present.
        CrashDetector.in(dump.entries()).stream()
                .filter(crash -> began != null
                        && crash.time() != null
                        && crash.time().isAfter(began)
                        && crash.time().isBefore(end))
                .forEach(this::add);
        save();
        checkExits();
        return seen();
    }

    /** For a caller that knows the live log to be whole and up to date: finishes with the records that it has brought. */
    public void drain() {
        awaitWholeRecords();
        addSettled(Duration.ZERO);
    }

    /** How Android says that a process ended, unless somebody meant it to, or Android does not say. */
    public Optional<Crash> exitOf(int pid) {
        return Stream.concat(seen().stream(), CrashRecords.exits(device, scope).known().orElse(List.of()).stream())
                .filter(crash -> Objects.equals(crash.pid(), pid))
                .findFirst();
    }

    @Override
    public void close() {
        scope.cancel();
    }

    private void read(List<LogEntry> entries) {
        synchronized (detector) {
            entries.forEach(detector);
        }
    }

    private void run() {
        for (int tick = 1; scope.pause(TICK); tick++) {
            try {
                addSettled(TICK);
                if (tick % TICKS_BETWEEN_EXIT_CHECKS == 0) {
                    checkExits();
                }
            } catch (RuntimeException e) {
                // If this thread ended, the watch would go on saying that nothing has crashed.
                LOG.debug("While watching for crashes", e);
            }
        }
    }

    private synchronized void addSettled(Duration passed) {
        List<Crash> settled;
        synchronized (detector) {
            settled = detector.settleFor(passed);
        }
        settled.forEach(this::add);
        save();
    }

    private void awaitWholeRecords() {
        Scope timeout = scope.limitedTo(MAX_TOMBSTONE);
        while (isMidRecord() && !timeout.isOver()) {
            timeout.pause(TICK);
        }
    }

    private boolean isMidRecord() {
        synchronized (detector) {
            return detector.isMidRecord();
        }
    }

    /** Only for kills: the log tells of everything else sooner, and with a stack. */
    private void checkExits() {
        CrashRecords.exits(device, scope).known().ifPresent(this::addNewKills);
    }

    private synchronized void addNewKills(List<Crash> exits) {
        if (isMidRecord() && knownExits != null) {
            return;
        }
        Set<Crash> before = knownExits;
        knownExits = Set.copyOf(exits);
        exits.stream()
                .filter(exit -> before != null && !before.contains(exit) && exit.kind() == Crash.Kind.KILLED)
                .forEach(exit -> add(exit.onHostAt(Instant.now())));
        save();
    }

    private synchronized void add(Crash crash) {
        boolean isNew = occurrences.add(crash);
        occurrences.forgetOld();
        if (unsaved.size() < MAX_REMEMBERED) {
            unsaved.add(new Unsaved(crash, isNew));
        }
    }

    private synchronized void save() {
        try {
            while (!unsaved.isEmpty()) {
                Crash crash = unsaved.getFirst().crash();
                sink.add(device, build, crash);
                if (unsaved.removeFirst().isNew()) {
                    crashed.publish(crash);
                }
            }
        } catch (PitwallException e) {
            LOG.debug("A crash could not be saved, and will be tried again", e);
        }
    }
}
