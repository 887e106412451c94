package dev.pitwall.journal;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Threads;
import dev.pitwall.store.Database;
import dev.pitwall.store.Sql;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;

/** Gives a resource to one holder at a time, across processes. A holder that dies loses it. */
public final class Leases implements AutoCloseable {
    private static final Duration BETWEEN_RELEASES = Duration.ofSeconds(1);

    private final Database database;
    private final Scope open = Scope.untilCancelled();

    public Leases(Database database) {
        this.database = database;
    }

    /** Holds a device for one automated run, or throws {@code DEVICE_BUSY}. */
    public Subscription holdDevice(String deviceKey, String run) {
        String resource = "run/" + deviceKey;
        return tryHold(resource, run)
                .orElseThrow(() -> new PitwallException(
                        ErrorCode.DEVICE_BUSY,
                        "The device is held by " + holder(resource).orElse("another run")
                                + ". Wait for that to end, or end it with: pitwall stop"));
    }

    /** Takes {@code resource} if it is free; others can read {@code holder} from {@link #holder}. */
    public Optional<Subscription> tryHold(String resource, String holder) {
        if (!database.write(sql -> take(sql, resource, holder))) {
            return Optional.empty();
        }
        AtomicBoolean held = new AtomicBoolean(true);
        return Optional.of(() -> {
            if (held.getAndSet(false) && !tryRelease(resource)) {
                Threads.start("lease-release", () -> releaseWhenPossible(resource));
            }
        });
    }

    public Optional<String> holder(String resource) {
        return database.read(sql -> liveHolder(sql, resource));
    }

    @Override
    public void close() {
        open.cancel();
    }

    /** A database that is full or locked for a while must not keep a device busy until this process ends. */
    private void releaseWhenPossible(String resource) {
        while (open.pause(BETWEEN_RELEASES)) {
            if (tryRelease(resource)) {
                return;
            }
        }
    }

    private boolean tryRelease(String resource) {
        try {
            database.update(
                    "DELETE FROM leases WHERE resource = ? AND pid = ?",
                    resource,
                    ProcessHandle.current().pid());
            return true;
        } catch (PitwallException e) {
            LoggerFactory.getLogger(Leases.class).debug("Could not release {}", resource, e);
            return false;
        }
    }

    private static boolean take(Sql sql, String resource, String holder) {
        if (liveHolder(sql, resource).isPresent()) {
            return false;
        }
        ProcessStamp self = ProcessStamp.current();
        sql.update(
                "INSERT OR REPLACE INTO leases (resource, holder, pid, process_start) VALUES (?, ?, ?, ?)",
                resource,
                holder,
                self.pid(),
                self.start());
        return true;
    }

    private static Optional<String> liveHolder(Sql sql, String resource) {
        record Lease(String holder, ProcessStamp process) {}
        return sql.first(
                        "SELECT * FROM leases WHERE resource = ?",
                        row -> new Lease(
                                row.text("holder"), new ProcessStamp(row.number("pid"), row.number("process_start"))),
                        resource)
                .filter(lease -> lease.process().isAlive())
                .map(Lease::holder);
    }
}
