package dev.pitwall.device.vehicle;

import dev.pitwall.core.Patterns;
import dev.pitwall.device.vehicle.property.PropertyIds;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the car service's dump says at one moment. Anything that it left out is null or unknown.
 *
 * @param restrictions those of the main display
 * @param forcedNight what {@code day-night-mode} has forced, if it has
 * @param hardware what the hardware said straight afterwards, of the properties that it was asked for
 */
public record CarDump(
        DrivingState drivingState,
        @Nullable List<Restriction> restrictions,
        @Nullable Boolean night,
        @Nullable Boolean forcedNight,
        VehicleEvents events,
        List<PropertyValue> hardware) {
    /** Printed between the dump and the values from the hardware. */
    static final String HARDWARE = "#pitwall hardware";

    private static final Pattern STATE = Pattern.compile("Current Driving State: (-1|[012])");
    private static final Pattern MAIN_RESTRICTIONS = Pattern.compile("Display id: 0 UXR: DO: \\w+ UxR: (\\d{1,9})");
    private static final Pattern ANY_RESTRICTIONS = Pattern.compile(" UXR: DO: \\w+ UxR: (\\d{1,9})");
    private static final Pattern MODE = Pattern.compile("DAY NIGHT POLICY\\*\\s+Mode:(day|night)");
    private static final Pattern FORCED = Pattern.compile("Forced Mode\\? (day|night)");

    /** Empty unless the dump got as far as the events. */
    static Optional<CarDump> parse(String output) {
        String text = StringUtils.substringBefore(output, HARDWARE);
        return VehicleEvents.parse(text)
                .map(events -> new CarDump(
                        Patterns.group(STATE, text).map(DrivingState::ofCode).orElse(DrivingState.UNKNOWN),
                        Patterns.group(MAIN_RESTRICTIONS, text)
                                .or(() -> Patterns.group(ANY_RESTRICTIONS, text))
                                .map(mask -> Restriction.inMask(Integer.parseInt(mask)))
                                .orElse(null),
                        Patterns.group(MODE, text).map("night"::equals).orElse(null),
                        Patterns.group(FORCED, text).map("night"::equals).orElse(null),
                        events,
                        ValueParser.values(StringUtils.substringAfter(output, HARDWARE))));
    }

    /** Whether apps are told that the vehicle moves though its last speed is 0, so that a post-dated one hides it. */
    public boolean hidesSpeed() {
        return drivingState == DrivingState.MOVING
                && events.last(PropertyIds.SPEED).filter(PropertyValue::isZero).isPresent();
    }
}
