package dev.pitwall.recorder;

import dev.pitwall.journal.Journal;
import dev.pitwall.logcat.session.OpenLogs;
import dev.pitwall.mirror.Mirrors;
import dev.pitwall.recorder.storage.PinPolicy;

/** What the flight recorder listens to. */
public record RecorderSources(Mirrors mirrors, OpenLogs logs, Journal journal, PinPolicy pinPolicy) {}
