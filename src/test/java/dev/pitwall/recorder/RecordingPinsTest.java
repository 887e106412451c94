package dev.pitwall.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.incident.Incident;
import dev.pitwall.incident.Incidents;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.Leases;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.Origin;
import dev.pitwall.logcat.archive.LogArchive;
import dev.pitwall.logcat.block.BlockBuilder;
import dev.pitwall.logcat.session.OpenLogs;
import dev.pitwall.logcat.store.BlockStore;
import dev.pitwall.recorder.storage.PinnedRanges;
import dev.pitwall.recorder.storage.RecordingStore;
import dev.pitwall.recorder.storage.TimeRange;
import dev.pitwall.store.Database;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingPinsTest {
    private static final String UNIT = "unit";

    @Test
    void eachStretchHasItsWholeLogOnceAndInOrderWhicheverWasSealedFirst(@TempDir Path folder) {
        try (Database database = new Database(folder.resolve("pitwall.db"))) {
            LogArchive archive = new LogArchive(database, () -> Long.MAX_VALUE);
            BlockStore blockStore = archive.blockStoreOf(archive.begin(UNIT));
            List<LogEntry> log = IntStream.range(0, 15)
                    .mapToObj(each -> LogEntry.gap("a line", minute(each), Origin.UNKNOWN))
                    .toList();
            BlockBuilder.inBlocks(log).forEach(block -> blockStore.put(0, block));
            RecordingStore recordings = new RecordingStore(database);
            recordings.begin(UNIT, RecordingStore.Track.SCREEN, new TimeRange(minute(0), minute(15)), new byte[0]);
            OpenLogs logs = new OpenLogs(database, archive, new Leases(database), folder);
            RecorderSources sources = new RecorderSources(null, logs, null, new Journal(database), null, null);
            RecordingPins clipSaver = new RecordingPins(recordings, new PinnedRanges(database), sources);

            // 6 lies between two sealed stretches, and 13 starts before one.
            for (int at : List.of(9, 3, 6, 14, 13)) {
                Incident mark = new Incidents(database).mark(UNIT, minute(at), "odd noise");
                TimeRange span = new TimeRange(minute(at - 3), minute(at).plusSeconds(10));
                clipSaver.pin(new PinnedRanges.Pin(mark.id(), UNIT, span));
                clipSaver.seal(UNIT, minute(15), false);

                RecordedClip sealed = new RecordedClip(recordings, sources, UNIT, span, true);
                List<Instant> times = new ArrayList<>();
                sealed.readLog(sealed.span(), line -> times.add(line.time()));
                assertThat(times).containsExactly(minute(at - 3), minute(at - 2), minute(at - 1), minute(at));
            }
        }
    }

    private static Instant minute(int number) {
        return Instant.parse("2020-01-01T00:00:00Z").plusSeconds(60L * number);
    }
}
