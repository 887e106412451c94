package dev.pitwall.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.Risk;
import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.input.GestureType;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.input.Waypoint;
import dev.pitwall.device.touchscreen.Touchscreen;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.recorder.storage.TimeRange;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** Touches on a unit's own screen, as the calls that would repeat them. */
final class TouchscreenCalls {
    private static final Caller FINGER = new Caller(Caller.Kind.PERSON, "touch screen");

    /** A finger always slides a little. */
    private static final int SLOP_PIXELS = 16;

    /** A screen also changes by itself. */
    private static final Duration MAX_TREE_AGE = Duration.ofSeconds(10);

    private final DeviceController device;
    private final Journal journal;
    private final Scope scope;
    private Predicate<Point> isSecret = at -> false;
    private Instant lastTouch = Instant.MIN;

    TouchscreenCalls(DeviceController device, Journal journal, Scope scope) {
        this.scope = scope;
        this.device = device;
        this.journal = journal;
    }

    void landed() {
        isSecret = device.passwords().landed(0, scope)::isSecret;
    }

    /** What was touched, where that is known, goes in the result. */
    JournalEntry of(Touchscreen.Touch touch) {
        Point from = touch.path().get(0).at();
        Waypoint last = touch.path().get(touch.path().size() - 1);
        int millis = Math.toIntExact(last.millis());
        ObjectNode args = Json.object();
        GestureType type = GestureType.of(touch.path(), SLOP_PIXELS);
        String tool = type.name().toLowerCase(Locale.ROOT);
        if (type == GestureType.SWIPE) {
            args.put("x1", from.x())
                    .put("y1", from.y())
                    .put("x2", last.at().x())
                    .put("y2", last.at().y());
        } else {
            args.put("x", from.x()).put("y", from.y());
        }
        if (type != GestureType.TAP) {
            args.put("duration_ms", millis);
        }
        JsonNode result = labelAt(from, touch.time())
                .map(label -> Json.object().put("element", label))
                .orElse(null);
        lastTouch = touch.time();
        JournalEntry call = new JournalEntry(
                touch.time(),
                device.key(),
                FINGER,
                new Invocation(tool, args),
                Risk.ACT,
                Duration.ofMillis(millis),
                result,
                null);
        return isSecret.test(from) ? call.asPasswordKey() : call;
    }

    /** A dump takes seconds and disturbs the unit, so only one that somebody made anyway is used, if no input came since. */
    private Optional<String> labelAt(Point point, Instant time) {
        return device.elements()
                .latest()
                .filter(dump ->
                        TimeRange.around(time, MAX_TREE_AGE, Duration.ZERO).contains(dump.time())
                                && dump.time().isAfter(lastTouch))
                .filter(dump -> journal.between(device.key(), dump.time(), time).stream()
                        .noneMatch(JournalEntry::acted))
                .flatMap(dump -> dump.tree().at(point))
                .map(Element::label)
                .filter(label -> !label.isEmpty());
    }
}
