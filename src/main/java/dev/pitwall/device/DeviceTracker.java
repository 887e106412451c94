package dev.pitwall.device;

import dev.pitwall.adb.AdbServer;
import dev.pitwall.core.Failure;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Follows devices as they come and go, on one thread a server, and finds a server again after it restarts. */
public final class DeviceTracker implements AutoCloseable {
    private static final Duration RETRY = Duration.ofSeconds(1);

    private final Devices devices;
    private final Consumer<TrackedDevices> listener;
    private final Scope scope = Scope.untilCancelled();
    private final Map<AdbServer, TrackedDevices> byServer = new LinkedHashMap<>();

    /** Every listed device, and why any server does not answer. */
    public record TrackedDevices(List<ListedDevice> devices, List<Failure> failures) {}

    public DeviceTracker(Devices devices, Consumer<TrackedDevices> listener) {
        this.devices = devices;
        this.listener = listener;
    }

    /** Adds {@code server} to this process's devices, and follows it, starting it whenever it is absent. */
    public void follow(AdbServer server) {
        follow(server, true);
    }

    /** As {@link #follow}, but leaves an absent server to whoever first needs it. */
    public void followIfRunning(AdbServer server) {
        follow(server, false);
    }

    private void follow(AdbServer server, boolean startIfAbsent) {
        devices.add(server);
        Threads.start("track-" + server.address(), () -> {
            do {
                try {
                    server.track(
                            startIfAbsent,
                            scope,
                            attached ->
                                    update(server, new TrackedDevices(devices.listed(server, attached), List.of())));
                } catch (PitwallException e) {
                    update(server, new TrackedDevices(List.of(), List.of(e.failure())));
                }
            } while (scope.pause(RETRY));
        });
    }

    @Override
    public void close() {
        scope.cancel();
    }

    private synchronized void update(AdbServer server, TrackedDevices tracked) {
        if (!tracked.equals(byServer.put(server, tracked)) && !scope.isOver()) {
            listener.accept(new TrackedDevices(
                    byServer.values().stream()
                            .flatMap(each -> each.devices().stream())
                            .toList(),
                    byServer.values().stream()
                            .flatMap(each -> each.failures().stream())
                            .toList()));
        }
    }
}
