package dev.pitwall.recorder;

import dev.pitwall.journal.Journal;
import dev.pitwall.logcat.live.LogFeeds;
import dev.pitwall.logcat.session.OpenLogs;
import dev.pitwall.mirror.Mirrors;
import dev.pitwall.recorder.storage.PinPolicy;
import dev.pitwall.vehicle.Vehicles;

/** What the flight recorder listens to. */
public record RecorderSources(
        Mirrors mirrors, OpenLogs logs, LogFeeds feeds, Journal journal, PinPolicy pinPolicy, Vehicles vehicles) {}
