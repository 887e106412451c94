package dev.pitwall.crash;

import dev.pitwall.device.DeviceController;
import org.jspecify.annotations.Nullable;

/** Takes every crash that is found on a device. It may be given the same crash more than once. */
public interface CrashSink {
    /** One record of a crash that has just happened. If this throws, the record is given again later. */
    void add(DeviceController device, @Nullable String deviceBuild, Crash crash);

    /** All that a device remembers. */
    void addAll(DeviceController device, @Nullable String deviceBuild, CrashHistory history);
}
