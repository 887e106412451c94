package dev.pitwall.tools.vehicle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.pitwall.core.Caller;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.device.vehicle.CarBuild;
import dev.pitwall.device.vehicle.DrivingState;
import dev.pitwall.device.vehicle.Restriction;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.ValueType;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import dev.pitwall.vehicle.SeenValue;
import dev.pitwall.vehicle.VehicleState;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code vehicle_get} gives. */
public sealed interface VehicleResult {
    /**
     * The driving state.
     *
     * @param speed in m/s
     * @param cannotInject why this unit takes no injected values, if it takes none
     */
    record Driving(
            DrivingState drivingState,
            @Nullable String gear,
            @Nullable Double speed,
            @Nullable Double speedKmh,
            @Nullable Boolean parkingBrake,
            @Nullable String ignition,
            @Nullable Boolean night,
            @Nullable List<Restriction> restrictions,
            List<String> injected,
            boolean realMotion,
            @Nullable String cannotInject)
            implements VehicleResult {
        static Driving of(VehicleState state) {
            return new Driving(
                    state.drivingState(),
                    state.gear(),
                    state.speed(),
                    state.speedKmh().orElse(null),
                    state.parkingBrake(),
                    state.ignition(),
                    state.night(),
                    state.restrictions(),
                    state.injected(),
                    state.realMotion(),
                    state.build().obstacle(CarBuild.Ability.INJECT).orElse(null));
        }
    }

    /**
     * One area of a property.
     *
     * @param value absent where the unit gives none
     * @param hardwareValue what the vehicle itself says, beside a value that was injected
     * @param heldForMs how long the unit holds a speed that outlives the command that set it
     */
    record Single(
            String property,
            String id,
            @Nullable String area,
            @Nullable JsonNode value,
            @Nullable String unit,
            boolean injected,
            @Nullable JsonNode hardwareValue,
            @Nullable Long heldForMs)
            implements VehicleResult {
        static Single of(SeenValue seen, Caller reader) {
            VehicleProperty property = seen.property();
            return new Single(
                    property.name(),
                    PropertyIds.hex(property.id()),
                    seen.area().id() == 0 ? null : seen.area().name(),
                    json(property, seen.raw(), reader),
                    property.unit().isEmpty() ? null : property.unit(),
                    seen.injected(),
                    seen.injected() ? json(property, seen.hardware(), reader) : null,
                    null);
        }

        Single heldFor(Duration time) {
            return new Single(property, id, area, value, unit, injected, hardwareValue, time.toMillis());
        }

        private static @Nullable JsonNode json(VehicleProperty property, @Nullable String raw, Caller reader) {
            if (raw == null) {
                return null;
            }
            if (!property.type().isSettable()) {
                return TextNode.valueOf(reader.isModel() ? Masking.mask(raw) : raw);
            }
            return property.type().isVector()
                    ? Json.tree(Stream.of(raw.split(",", -1))
                            .filter(item -> !item.isEmpty())
                            .map(item -> item(property, item))
                            .toList())
                    : item(property, raw);
        }

        private static JsonNode item(VehicleProperty property, String raw) {
            if (property.type() == ValueType.BOOLEAN) {
                return BooleanNode.valueOf(Boolean.parseBoolean(raw));
            }
            if (property.type().isFractional()) {
                return DoubleNode.valueOf(Double.parseDouble(raw));
            }
            String name = property.valueNames().get(Long.valueOf(raw));
            return name == null ? LongNode.valueOf(Long.parseLong(raw)) : TextNode.valueOf(name);
        }
    }

    /** A property that has several areas, when none was asked for. */
    record Zoned(String property, List<Single> areas) implements VehicleResult {}
}
