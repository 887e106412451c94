package dev.pitwall.health;

import dev.pitwall.crash.Crash;
import dev.pitwall.device.diagnostics.Diagnostics;
import dev.pitwall.device.diagnostics.ProcessMemory;
import dev.pitwall.device.diagnostics.StorageVolume;
import dev.pitwall.device.metrics.Battery;
import dev.pitwall.device.metrics.Thermal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a device was at one moment. */
public record DeviceReport(Instant time, String device, Sections sections) implements HealthReport {
    /** The sections that can be asked for. */
    public enum Part {
        DEVICE,
        PROCESSES,
        CRASHES,
        WARNINGS,
        STORAGE,
        NETWORK,
        SCREEN,
        BATTERY,
        THERMAL
    }

    /** A section that was not asked for is absent. */
    public record Sections(
            @Nullable Section<Diagnostics.Identity> device,
            @Nullable Section<List<ProcessMemory>> processes,
            @Nullable Section<CrashList> crashes,
            @Nullable Section<Warnings> warnings,
            @Nullable Section<List<StorageVolume>> storage,
            @Nullable Section<List<Diagnostics.Address>> network,
            @Nullable Section<Diagnostics.ScreenState> screen,
            @Nullable Section<Battery> battery,
            @Nullable Section<Thermal> thermal) {}

    /**
     * The newest crashes, how many there are in all, and the sources that could not be read.
     *
     * @param atLeast whether there may have been more than {@code total}
     */
    public record CrashList(int total, boolean atLeast, List<Crash> crashes, Map<Crash.Source, String> unavailable) {}

    /** The log's warnings and errors: how many, who wrote most of them, and the last few. */
    public record Warnings(int total, List<TagCount> topTags, List<String> lines) {}

    /** How many entries have one tag. */
    public record TagCount(String tag, long count) {}
}
