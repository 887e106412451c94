package dev.pitwall.vehicle;

import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.CarDump;
import dev.pitwall.device.vehicle.CarService;
import dev.pitwall.device.vehicle.PropertyValue;
import dev.pitwall.device.vehicle.VehicleEvents;
import dev.pitwall.device.vehicle.property.Area;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import dev.pitwall.vehicle.Injection.Place;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A dump of the car service, and which of its values are Pitwall's. */
record Observation(CarDump dump, VehicleEvents events, Map<Place, String> injected) {
    /** Another thread or process may inject during the dump; a place whose rows changed meanwhile counts as Pitwall's. */
    static Observation take(CarService car, InjectionStore store, List<VehicleProperty> fromHardware, Scope scope) {
        Map<Place, Injection> before = inForce(store);
        CarDump dump = car.dump(fromHardware, scope);
        Map<Place, Injection> after = inForce(store);
        VehicleEvents events = car.eventsOf(dump);
        Map<Place, String> injected = new LinkedHashMap<>();
        Stream.concat(before.values().stream(), after.values().stream())
                .filter(injection -> injection.holds(events)
                        || !Objects.equals(before.get(injection.place()), after.get(injection.place())))
                .forEach(injection -> injected.put(injection.place(), injection.raw()));
        return new Observation(dump, events, injected);
    }

    /** Those that have had no event, and an injected speed, which must not hide a real one. */
    List<VehicleProperty> needingHardware(List<VehicleProperty> properties) {
        return properties.stream()
                .filter(each ->
                        events.last(each.id()).isEmpty() || (each.id() == PropertyIds.SPEED && isInjected(each.id())))
                .toList();
    }

    boolean isInjected(int property) {
        return injected.containsKey(new Place(property, 0));
    }

    List<String> injectedNames() {
        return injected.keySet().stream()
                .map(place -> VehicleProperty.standardName(place.property()))
                .distinct()
                .sorted()
                .toList();
    }

    List<SeenValue> values(List<VehicleProperty> properties, List<PropertyValue> hardware) {
        return properties.stream()
                .flatMap(property -> property.areas().stream().map(area -> value(property, area, hardware)))
                .toList();
    }

    /** An event goes stale once nobody subscribes, so of the event and the hardware's value, the later one counts. */
    SeenValue value(VehicleProperty property, Area area, List<PropertyValue> hardware) {
        Optional<PropertyValue> real = hardware.stream()
                .filter(value -> value.property() == property.id() && value.area() == area.id())
                .findFirst();
        String ours = injected.get(new Place(property.id(), area.id()));
        boolean held = property.id() == PropertyIds.SPEED && events.speedHeld();
        String seen = ours != null
                ? ours
                : Stream.concat(events.last(property.id(), area.id()).stream(), real.filter(value -> !held).stream())
                        .max(Comparator.comparingLong(PropertyValue::nanos))
                        .map(PropertyValue::raw)
                        .orElse(null);
        boolean hidden = property.id() == PropertyIds.SPEED && dump.hidesSpeed();
        return new SeenValue(
                property,
                area,
                hidden && ours == null ? null : seen,
                ours != null,
                real.map(PropertyValue::raw).orElse(null));
    }

    private static Map<Place, Injection> inForce(InjectionStore store) {
        Map<Place, Injection> newest = new LinkedHashMap<>();
        store.all().forEach(injection -> newest.put(injection.place(), injection));
        return newest;
    }
}
