package dev.pitwall.core;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Background threads that end together, so that none outlives what it works with. */
public final class Workers implements AutoCloseable {
    private final Scope scope = Scope.untilCancelled();
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    /** Ends when this is closed. */
    public Scope scope() {
        return scope;
    }

    /** Runs {@code work} on a thread of its own, unless this is closed. Closing the subscription ends its scope. */
    public synchronized Subscription start(String name, Consumer<Scope> work) {
        Scope own = scope.child();
        if (!own.isOver()) {
            threads.removeIf(thread -> !thread.isAlive());
            threads.add(Threads.start(name, () -> work.accept(own)));
        }
        return own::cancel;
    }

    /** Ends the work, and waits for its threads. */
    @Override
    public void close() {
        synchronized (this) {
            scope.cancel();
        }
        threads.forEach(Threads::join);
    }
}
