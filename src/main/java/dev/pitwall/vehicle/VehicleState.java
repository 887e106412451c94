package dev.pitwall.vehicle;

import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.CarBuild;
import dev.pitwall.device.vehicle.CarDump;
import dev.pitwall.device.vehicle.CarService;
import dev.pitwall.device.vehicle.DrivingState;
import dev.pitwall.device.vehicle.PropertyValue;
import dev.pitwall.device.vehicle.Restriction;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.ValueText;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How the vehicle stands, as apps see it. What the unit does not report is null.
 *
 * @param gear such as {@code GEAR_DRIVE}
 * @param speed in m/s
 * @param injected the names of the properties that hold a value of Pitwall's
 * @param realMotion whether the unit reports motion that Pitwall did not inject
 */
public record VehicleState(
        CarBuild build,
        DrivingState drivingState,
        @Nullable String gear,
        @Nullable Double speed,
        @Nullable Boolean parkingBrake,
        @Nullable String ignition,
        @Nullable Boolean night,
        @Nullable List<Restriction> restrictions,
        List<String> injected,
        boolean realMotion) {
    private static final List<Integer> PROPERTIES =
            List.of(PropertyIds.GEAR, PropertyIds.SPEED, PropertyIds.PARKING_BRAKE, PropertyIds.IGNITION);

    static List<VehicleProperty> propertiesOf(CarService car, Scope scope) {
        return car.properties(scope).all().stream()
                .filter(each -> PROPERTIES.contains(each.id()))
                .toList();
    }

    static VehicleState of(
            CarService car, List<VehicleProperty> offered, Observation seen, List<PropertyValue> hardware) {
        Map<Integer, SeenValue> values = offered.stream()
                .collect(Collectors.toMap(
                        VehicleProperty::id,
                        each -> seen.value(each, each.areas().get(0), hardware)));
        Optional<SeenValue> gear = Optional.ofNullable(values.get(PropertyIds.GEAR));
        Optional<SeenValue> speed = Optional.ofNullable(values.get(PropertyIds.SPEED));
        Optional<SeenValue> brake = Optional.ofNullable(values.get(PropertyIds.PARKING_BRAKE));
        Optional<SeenValue> ignition = Optional.ofNullable(values.get(PropertyIds.IGNITION));
        CarDump dump = seen.dump();
        return new VehicleState(
                car.build(),
                dump.drivingState(),
                gear.flatMap(SeenValue::shown).orElse(null),
                speed.flatMap(SeenValue::number).orElse(null),
                brake.map(SeenValue::raw).map(Boolean::valueOf).orElse(null),
                ignition.flatMap(SeenValue::shown).orElse(null),
                dump.night(),
                dump.restrictions(),
                seen.injectedNames(),
                // The driving state counts only where there is no speed, since it includes injected ones.
                speed.filter(known -> known.raw() != null)
                        .map(VehicleState::isReallyMoving)
                        .orElse(dump.drivingState() == DrivingState.MOVING));
    }

    private static boolean isReallyMoving(SeenValue speed) {
        String real = speed.injected() ? speed.hardware() : speed.raw();
        return real != null && Double.parseDouble(real) != 0;
    }

    public Optional<Double> speedKmh() {
        return Optional.ofNullable(speed)
                .map(metres -> Math.round(metres * ValueText.KMH_PER_METRE_PER_SECOND * 10) / 10.0);
    }
}
