package dev.pitwall.vehicle;

import dev.pitwall.device.vehicle.PropertyValue;
import dev.pitwall.device.vehicle.VehicleEvents;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.journal.ProcessStamp;
import org.jspecify.annotations.Nullable;

/**
 * A value that Pitwall has injected and not yet restored.
 *
 * @param original what apps had last heard before Pitwall's first injection, if anything
 * @param eventNanos the time that the unit gave the event; null while it is on its way, or if the call was cut short
 */
record Injection(
        long id,
        Place place,
        String raw,
        @Nullable String original,
        @Nullable Long eventNanos,
        Injector injector,
        boolean injectorEnded) {

    /** One area of one property. */
    record Place(int property, int area) {
        static final Place SPEED = new Place(PropertyIds.SPEED, 0);

        boolean isSpeed() {
            return equals(SPEED);
        }
    }

    /** Whether apps still see it: no real event, and no reboot, has come since. */
    boolean holds(VehicleEvents events) {
        if (eventNanos == null) {
            return true;
        }
        long nanos = eventNanos;
        // A later event in another area takes its place in the dump, and leaves it in force.
        return events.last(place.property())
                .filter(last -> last.area() == place.area()
                        ? raw.equals(last.raw()) && (last.nanos() == nanos || isResentStandstill(last, nanos))
                        : last.nanos() > nanos)
                .isPresent();
    }

    /** An injected speed of 0 outlasts the reports of a standing vehicle, which say the same. */
    private boolean isResentStandstill(PropertyValue last, long nanos) {
        return place.isSpeed() && last.isZero() && last.nanos() > nanos;
    }

    boolean isLastEventOf(int property, VehicleEvents events) {
        return place.property() == property
                && events.last(property)
                        .map(PropertyValue::nanos)
                        .filter(nanos -> nanos.equals(eventNanos))
                        .isPresent();
    }

    boolean isBy(Injector other) {
        return injector.id().equals(other.id());
    }

    boolean isOrphan() {
        ProcessStamp process = injector.process();
        return injectorEnded || (process != null && !process.isAlive());
    }
}
