package dev.pitwall.fuzz;

import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.block.BlockBuilder;
import dev.pitwall.logcat.block.BlockCodec;
import dev.pitwall.mirror.picture.Capture;
import dev.pitwall.recorder.storage.TrackCodec;
import dev.pitwall.testing.LogEntries;
import java.time.Instant;
import java.util.List;

/** Our own blocks, as a failing disk might hand them back. */
final class StoredTargets {
    private StoredTargets() {}

    static List<Target> all() {
        BlockBuilder log = new BlockBuilder();
        log.add(LogEntries.of(Level.INFO, "Tuner", "signal is steady"));
        log.add(LogEntries.of(Level.ERROR, "Media", "no such preset"));
        Capture frame = new Capture(Capture.Kind.KEY_FRAME, Instant.EPOCH, new byte[40]);
        return List.of(
                stored("log block", BlockCodec.encode(log.trimmed()), BlockCodec::decode),
                stored("video block", TrackCodec.ofCaptures(List.of(frame, frame)), TrackCodec::captures),
                stored(
                        "JSON block",
                        TrackCodec.ofJson(List.of("one", "two")),
                        block -> TrackCodec.json(block, String[].class)));
    }

    private static Target stored(String name, byte[] block, Target.Parser<byte[]> parser) {
        return new Target(name, List.of(Target.seed(block)), parser);
    }
}
