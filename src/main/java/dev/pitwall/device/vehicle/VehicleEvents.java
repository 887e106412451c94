package dev.pitwall.device.vehicle;

import dev.pitwall.core.Patterns;
import dev.pitwall.core.PitwallException;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The last event of each property, injected or real. The car service keeps one for a property, whatever its area.
 *
 * @param nowNanos the unit's time since boot
 * @param speedHeld whether a {@link SpeedHold} is in force; its speed then stands in for the last event
 */
public record VehicleEvents(long nowNanos, Map<Integer, Event> byProperty, boolean speedHeld) {
    private static final Duration CLOCK_SLACK = Duration.ofSeconds(2);
    private static final Pattern NOW = Pattern.compile("\\*\\*All Events, now ns:(\\d{1,18})");
    private static final Pattern EVENT = Pattern.compile("event count:(\\d{1,18}), lastEvent:(.*)");

    /** A property's last event, and how many it has had. */
    public record Event(long count, PropertyValue value) {}

    static Optional<VehicleEvents> parse(String dump) {
        Map<Integer, Event> events = new HashMap<>();
        EVENT.matcher(dump)
                .results()
                .forEach(line -> ValueParser.value(line.group(2))
                        .ifPresent(value ->
                                events.put(value.property(), new Event(Long.parseLong(line.group(1)), value))));
        Optional<PropertyValue> held = SpeedHold.parse(dump);
        held.ifPresent(speed -> events.put(speed.property(), new Event(0, speed)));
        return Patterns.group(NOW, dump)
                .map(now -> new VehicleEvents(Long.parseLong(now), Map.copyOf(events), held.isPresent()));
    }

    public Optional<PropertyValue> last(int property) {
        return Optional.ofNullable(byProperty.get(property)).map(Event::value);
    }

    public Optional<PropertyValue> last(int property, int area) {
        return last(property).filter(value -> value.area() == area);
    }

    /** Throws if the car service would drop an event for this area, because its last one is dated ahead. */
    public void refuseIfPostDated(int property, int area) {
        Duration ahead = Duration.ofNanos(
                last(property, area).map(last -> last.nanos() - nowNanos).orElse(0L));
        if (ahead.compareTo(CLOCK_SLACK) > 0) {
            throw PitwallException.refused(
                    "The last " + VehicleProperty.standardName(property) + " event is dated " + ahead.toSeconds()
                            + " s ahead, as emulate-driving-state and inject-vhal-event -t leave it, and the car"
                            + " service drops every event until then. Wait, or reboot the unit.");
        }
    }

    /** Whether the last event is less than {@code age} old. */
    boolean isRecent(int property, Duration age) {
        return last(property)
                .filter(last -> nowNanos - last.nanos() < age.toNanos())
                .isPresent();
    }

    long count(int property) {
        return Optional.ofNullable(byProperty.get(property)).map(Event::count).orElse(0L);
    }

    VehicleEvents with(PropertyValue value) {
        Map<Integer, Event> more = new HashMap<>(byProperty);
        more.put(value.property(), new Event(count(value.property()) + 1, value));
        return new VehicleEvents(nowNanos, Map.copyOf(more), speedHeld);
    }
}
