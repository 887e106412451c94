package dev.pitwall.core;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Named daemon threads, so that a thread dump reads well and none keeps the process alive. */
public final class Threads {
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, named("timer"));

    static {
        // Nearly every deadline is met; its timer must not stay queued until it would have passed.
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private Threads() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, "pitwall-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static Thread start(String name, Runnable work) {
        Thread thread = named(name).newThread(work);
        thread.start();
        return thread;
    }

    /** Runs {@code work} on a thread of its own, which can be left behind if it never ends. */
    public static <T> CompletableFuture<T> supply(String name, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> start(name, task));
    }

    /** Runs a quick {@code action} later, on the one timer thread. */
    public static Subscription after(Duration delay, Runnable action) {
        Future<?> scheduled = TIMER.schedule(action, delay.toNanos(), TimeUnit.NANOSECONDS);
        return () -> scheduled.cancel(false);
    }

    /** Waits, for a bounded time, until a thread that has been told to stop has done so. */
    public static void join(Thread thread) {
        try {
            thread.join(TimeUnit.SECONDS.toMillis(5));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Lets {@code threads} take no more work, and waits for what they have, up to {@code timeout}. */
    public static void drain(ExecutorService threads, Duration timeout) {
        threads.shutdown();
        try {
            threads.awaitTermination(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
