package dev.pitwall.device.vehicle;

import org.jspecify.annotations.Nullable;

/**
 * One value that the unit printed.
 *
 * @param nanos when, counted from the unit's boot
 * @param raw as {@link dev.pitwall.device.vehicle.property.ValueText} defines it; null if the value is unavailable
 */
public record PropertyValue(
        int property, int area, long nanos, @Nullable String raw) {
    /** Whether this speed is 0. */
    public boolean isZero() {
        return raw != null && Double.parseDouble(raw) == 0;
    }
}
