package dev.pitwall.demo.os.process;

import dev.pitwall.demo.os.log.LogBuffer;
import dev.pitwall.demo.os.log.LogDaemon;
import dev.pitwall.demo.os.log.LogSource;
import dev.pitwall.demo.os.log.Priority;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** One run of a process: an app, which is named after its package, or a native daemon. */
public final class DeviceProcess {
    private final LogSource source;
    private final int parentPid;
    private final String name;
    private final long startedNanos;
    private final Usage usage;
    private final LogDaemon log;
    private final AtomicBoolean alive = new AtomicBoolean(true);
    private final CountDownLatch gone = new CountDownLatch(1);
    private volatile List<String> blockedAt = List.of();

    DeviceProcess(LogSource source, int parentPid, String name, long startedNanos, Usage usage, LogDaemon log) {
        this.source = source;
        this.parentPid = parentPid;
        this.name = name;
        this.startedNanos = startedNanos;
        this.usage = usage;
        this.log = log;
    }

    public int pid() {
        return source.pid();
    }

    public int parentPid() {
        return parentPid;
    }

    public int uid() {
        return source.uid();
    }

    public int user() {
        return uid() / 100_000;
    }

    public String name() {
        return name;
    }

    /** The kernel's name for it: fifteen characters, from the end of an app's name. */
    public String comm() {
        return name.substring(Math.max(0, name.length() - 15));
    }

    /** Whether the zygote forked it, so that it runs Java. */
    public boolean isManaged() {
        return parentPid > 2;
    }

    /** The owner as {@code ps} names it. */
    public String owner() {
        int appId = uid() % 100_000;
        return switch (appId) {
            case 0 -> "root";
            case 1000 -> "system";
            case 1036 -> "logd";
            case 1041 -> "audioserver";
            case 1069 -> "lmkd";
            case 2000 -> "shell";
            default -> "u" + user() + "_a" + (appId - 10_000);
        };
    }

    /** As the activity manager names it, such as {@code 4242:com.example/u10a87}. */
    public String label() {
        return pid() + ":" + name + "/" + (uid() < 10_000 ? Integer.toString(uid()) : owner().replace("_", ""));
    }

    public long startedNanos() {
        return startedNanos;
    }

    public Usage usage() {
        return usage;
    }

    /** Its main thread. */
    public LogSource source() {
        return source;
    }

    public boolean isAlive() {
        return alive.get();
    }

    /** Blocks its main thread for good, in those frames, the innermost first. */
    public void freeze(List<String> frames) {
        blockedAt = List.copyOf(frames);
    }

    public boolean isFrozen() {
        return isAlive() && !blockedAt.isEmpty();
    }

    /** The frames of a frozen main thread. */
    public List<String> blockedAt() {
        return blockedAt;
    }

    /** Waits until the system has dealt with its death, and says whether that came in time. */
    public boolean awaitEnd(long millis) throws InterruptedException {
        return gone.await(millis, TimeUnit.MILLISECONDS);
    }

    /** Writes to the main buffer from the main thread. */
    public void log(Priority priority, String tag, String message) {
        log.write(LogBuffer.MAIN, source, priority, tag, message);
    }

    /** True for the one caller that ends it. */
    boolean markDead() {
        return alive.getAndSet(false);
    }

    void markGone() {
        gone.countDown();
    }
}
