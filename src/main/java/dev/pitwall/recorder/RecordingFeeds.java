package dev.pitwall.recorder;

import dev.pitwall.core.Subscription;
import dev.pitwall.perf.Sample;
import dev.pitwall.vehicle.VehicleFeed;
import java.util.List;
import java.util.function.Consumer;

/** The device's shared feeds, which a recording subscribes to for as long as it runs. */
@FunctionalInterface
public interface RecordingFeeds {
    /** Also sees to it that the device's log and crashes are being saved. */
    List<Subscription> subscribe(Consumer<Sample> metrics, Consumer<VehicleFeed.Status> vehicle);
}
