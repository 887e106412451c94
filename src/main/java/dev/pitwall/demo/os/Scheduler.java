package dev.pitwall.demo.os;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The unit's one timer thread. Tasks must be short; those given after closing are dropped. */
public final class Scheduler implements AutoCloseable {
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(
            1, task -> daemon("demo-timer", task), new ThreadPoolExecutor.DiscardPolicy());

    private final ExecutorService processes = Executors.newCachedThreadPool(task -> daemon("demo-process", task));

    /** Stops a task from running again. */
    public interface Timer {
        void cancel();
    }

    public Scheduler() {
        timer.setRemoveOnCancelPolicy(true);
    }

    /** A thread, not yet started, that does not keep the process alive. */
    public static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    public Timer after(long millis, Runnable task) {
        Future<?> future = timer.schedule(() -> runLoudly(task), millis, TimeUnit.MILLISECONDS);
        return () -> future.cancel(false);
    }

    public Timer every(long millis, Runnable task) {
        Future<?> future = timer.scheduleWithFixedDelay(() -> runLoudly(task), millis, millis, TimeUnit.MILLISECONDS);
        return () -> future.cancel(false);
    }

    /** Runs a long task on a thread of its own, until it is cancelled or the unit is closed. */
    public <T> Future<T> spawn(Callable<T> task) {
        return processes.submit(task);
    }

    /** An executor would keep the failure in a future that nobody reads. */
    private static void runLoudly(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        processes.shutdownNow();
    }
}
