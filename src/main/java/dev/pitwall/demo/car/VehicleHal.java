package dev.pitwall.demo.car;

import dev.pitwall.demo.os.DeviceClock;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The hardware's values, and the events that the car service has passed on. They differ after an injection, which
 * reaches subscribers but never the hardware.
 */
public final class VehicleHal {
    private record Slot(VehicleProperty property, int area) {}

    /** The last event of a property, whether or not it was passed on, and how many there have been. */
    public record EventCount(int count, PropertyValue last) {}

    /** The uptime at which the hardware first reported. */
    private static final long FIRST_REPORT_NANOS = 2_104_518_330L;

    private final Map<Slot, PropertyValue> hardware = new HashMap<>();
    private final Map<Slot, PropertyValue> delivered = new HashMap<>();
    private final Map<VehicleProperty, EventCount> events = new EnumMap<>(VehicleProperty.class);
    private final DeviceClock clock;
    private final Runnable onChange;

    VehicleHal(DeviceClock clock, Runnable onChange) {
        this.clock = clock;
        this.onChange = onChange;
    }

    /** What a get returns. */
    public synchronized PropertyValue get(VehicleProperty property, int area) {
        return hardware.getOrDefault(
                new Slot(property, area), new PropertyValue(property, area, property.initial(), FIRST_REPORT_NANOS));
    }

    /** What subscribers last heard. */
    public synchronized PropertyValue heard(VehicleProperty property, int area) {
        return delivered.getOrDefault(new Slot(property, area), get(property, area));
    }

    /** The hardware takes a value and reports it. */
    public void set(VehicleProperty property, int area, String text) {
        PropertyValue value = new PropertyValue(property, area, text, clock.uptimeNanos());
        synchronized (this) {
            hardware.put(new Slot(property, area), value);
        }
        inject(value);
    }

    /** The hardware reports a value again, unchanged but for its time. */
    void resend(VehicleProperty property) {
        synchronized (this) {
            PropertyValue value =
                    new PropertyValue(property, 0, get(property, 0).text(), clock.uptimeNanos());
            hardware.put(new Slot(property, 0), value);
            if (!deliver(value)) {
                return;
            }
        }
        onChange.run();
    }

    /** An event reaches the car service. */
    public void inject(PropertyValue value) {
        if (deliver(value)) {
            onChange.run();
        }
    }

    /** Subscribers drop an event if they have had a later one. Says whether what they see has changed. */
    private synchronized boolean deliver(PropertyValue value) {
        EventCount before = events.get(value.property());
        events.put(value.property(), new EventCount(before == null ? 1 : before.count() + 1, value));
        Slot slot = new Slot(value.property(), value.area());
        PropertyValue latest = delivered.get(slot);
        if (latest != null && latest.timestampNanos() > value.timestampNanos()) {
            return false;
        }
        delivered.put(slot, value);
        return latest == null || !latest.text().equals(value.text());
    }

    public synchronized List<EventCount> events() {
        return List.copyOf(events.values());
    }

    /** A new car service knows nothing of what was injected into the last one. */
    synchronized void restart() {
        delivered.clear();
        events.clear();
        hardware.replaceAll((slot, value) -> new PropertyValue(value.property(), value.area(), value.text(), 0));
        // The car service subscribes to these as it starts, and the HAL answers with their values.
        for (VehicleProperty property : List.of(
                VehicleProperty.PERF_VEHICLE_SPEED,
                VehicleProperty.GEAR_SELECTION,
                VehicleProperty.PARKING_BRAKE_ON,
                VehicleProperty.NIGHT_MODE)) {
            events.put(property, new EventCount(1, get(property, 0)));
        }
    }
}
