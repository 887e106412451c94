package dev.pitwall.mcp;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The requests in progress, each on a thread of its own and with a scope that the client can cancel. */
final class RunningCalls implements AutoCloseable {
    private static final int MAX_CALLS_AT_ONCE = 64;
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(15);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(3);

    private final PitwallException withdrawn =
            new PitwallException(ErrorCode.ADB_KILLED, "The MCP client cancelled the call.");
    private final Scope all;
    private final Map<String, Scope> byId = new ConcurrentHashMap<>();
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            MAX_CALLS_AT_ONCE,
            MAX_CALLS_AT_ONCE,
            1,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            Threads.named("mcp-call"));

    RunningCalls(Scope scope) {
        this.all = scope.child();
        threads.allowCoreThreadTimeOut(true);
    }

    void start(Object id, Consumer<Scope> work) {
        Scope scope = all.child();
        byId.put(id.toString(), scope);
        threads.execute(() -> {
            try {
                work.accept(scope);
            } finally {
                byId.remove(id.toString(), scope);
            }
        });
    }

    void withdraw(String id) {
        Optional.ofNullable(byId.get(id)).ifPresent(scope -> scope.cancel(withdrawn));
    }

    /** MCP asks that a cancelled request get no reply. */
    boolean wasWithdrawn(Object id) {
        Scope scope = byId.get(String.valueOf(id));
        return scope != null && scope.ending().filter(withdrawn::equals).isPresent();
    }

    /** A client that pipes its requests in and closes its end still gets its answers. */
    @Override
    public void close() {
        Threads.drain(threads, TIME_TO_FINISH);
        all.cancel();
        Threads.drain(threads, TIME_TO_STOP);
    }
}
