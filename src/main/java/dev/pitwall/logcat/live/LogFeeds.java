package dev.pitwall.logcat.live;

import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Workers;
import dev.pitwall.device.DeviceController;
import dev.pitwall.logcat.LogEntry;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The feed of each device. */
public final class LogFeeds implements AutoCloseable {
    private final Map<DeviceController, LogFeed> feeds = new ConcurrentHashMap<>();
    private final Workers workers = new Workers();

    public LogFeed of(DeviceController device) {
        return feeds.computeIfAbsent(device, key -> new LogFeed(device.key(), device.log(), workers));
    }

    /** All that logd holds now, oldest first. */
    public List<LogEntry> dump(DeviceController device, Scope scope) {
        return of(device).dump(scope).entries();
    }

    /** See {@link LogFeed#follow}. {@code scope} limits only the start; close the subscription to stop. */
    public Subscription follow(DeviceController device, Scope scope, Consumer<List<LogEntry>> listener) {
        return of(device).follow(scope, listener);
    }

    @Override
    public void close() {
        workers.close();
    }
}
