package dev.pitwall.repro;

import dev.pitwall.device.input.Point;
import dev.pitwall.repro.play.Attempt;
import dev.pitwall.repro.play.Witness;
import dev.pitwall.repro.run.DeviceRig;
import dev.pitwall.repro.script.Step;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Takes a picture before each step of an attempt, until it has a set that ends in the bug. */
final class Photographer {
    /** A bug that depends on timing may never show while pictures slow the steps down. */
    private static final int MOST_TRIES = 8;

    private final Supplier<Optional<DeviceRig.Photo>> camera;
    private Repro.@Nullable Showing showing;
    private int tries;

    Photographer(Supplier<Optional<DeviceRig.Photo>> camera) {
        this.camera = camera;
    }

    Optional<Repro.Showing> showing() {
        return Optional.ofNullable(showing);
    }

    /** Makes an attempt, and says whether the bug showed. */
    boolean cover(Function<Witness, Attempt> attempt) {
        if (showing != null || tries++ >= MOST_TRIES) {
            return attempt.apply(Witness.NOBODY) instanceof Attempt.Seen;
        }
        Instant from = Instant.now();
        Map<Integer, Repro.Picture> before = new HashMap<>();
        try {
            Attempt result = attempt.apply((index, step, call) -> {
                // A bare tap may be the second of a double tap, which cannot wait for a picture.
                if (index == 0 || !step.tool().equals(Step.TAP) || step.on() != null) {
                    take(call.point().orElse(null)).ifPresent(picture -> before.put(index, picture));
                }
            });
            if (result instanceof Attempt.Seen) {
                Repro.Picture ending = take(null).orElse(null);
                showing = new Repro.Showing(from, Instant.now(), before, ending);
            }
            return showing != null;
        } finally {
            if (showing == null) {
                delete(before.values().stream());
            }
        }
    }

    /** The steps have changed. */
    void discard() {
        if (showing != null) {
            delete(Stream.concat(showing.before().values().stream(), Stream.ofNullable(showing.ending())));
        }
        showing = null;
        tries = 0;
    }

    private Optional<Repro.Picture> take(@Nullable Point touch) {
        return camera.get().map(photo -> new Repro.Picture(photo.file(), touch, photo.masked()));
    }

    private static void delete(Stream<Repro.Picture> pictures) {
        pictures.forEach(picture -> FileUtils.deleteQuietly(picture.file().toFile()));
    }
}
