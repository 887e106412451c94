package dev.pitwall.repro.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.metrics.Reading;
import dev.pitwall.device.vehicle.property.Area;
import dev.pitwall.device.vehicle.property.ValueText;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import dev.pitwall.repro.script.Precondition;
import dev.pitwall.repro.script.Step;
import dev.pitwall.vehicle.SeenValue;
import dev.pitwall.vehicle.Vehicle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Checks that the vehicle is as a script needs it: as its preconditions say, and as its own steps have set it. */
final class VehicleStateCheck {
    private static final double ROUNDING = 1e-3;

    private final Vehicle vehicle;
    private final Scope scope;
    private final Map<Place, Precondition> setByAttempt = new LinkedHashMap<>();
    private boolean changedBlindly;

    private record Place(VehicleProperty property, Area area) {}

    VehicleStateCheck(Vehicle vehicle, Scope scope) {
        this.vehicle = vehicle;
        this.scope = scope;
    }

    void reset() {
        setByAttempt.clear();
        changedBlindly = false;
    }

    void changedBy(Step done) {
        if (!done.tool().equals(Step.VEHICLE_SET)) {
            // There is no saying what the vehicle should now be.

            setByAttempt.clear();
            changedBlindly = true;
        } else if (!done.args().path("write").asBoolean()) {
            JsonNode args = done.args();
            Precondition set = new Precondition(
                    args.path("property").asText(),
                    args.path("area").asText(null),
                    args.path("value").asText(),
                    null);
            setByAttempt.put(placeOf(set), set);
        }
    }

    /** What the attempt has set, and the vehicle or somebody else has changed since. */
    Optional<String> lapsed() {
        return setByAttempt.values().stream()
                .flatMap(set -> instead(set)
                        .map(actual -> "The script set " + set.vehicle() + " to " + set.value()
                                + ", but it did not hold: it is " + actual + ".")
                        .stream())
                .findFirst();
    }

    Optional<String> unlessAtRest() {
        return Reading.attempt(() -> Reading.of(vehicle.state(scope)))
                .known()
                .filter(state -> state.realMotion() || !state.injected().isEmpty())
                .map(state -> state.realMotion()
                        ? "it is moving"
                        : String.join(", ", state.injected()) + " had been injected");
    }

    Optional<String> unmet(List<Precondition> preconditions) {
        for (Precondition needed : changedBlindly ? List.<Precondition>of() : preconditions) {
            String prefix = "The script needs that " + needed.describe();
            try {
                boolean overridden =
                        isDrivingState(needed) ? !setByAttempt.isEmpty() : setByAttempt.containsKey(placeOf(needed));
                Optional<String> actual = overridden ? Optional.empty() : instead(needed);
                if (actual.isPresent()) {
                    return Optional.of(prefix + ", and it is " + actual.get()
                            + ". Put the vehicle in that state, and run it again.");
                }
            } catch (PitwallException e) {
                scope.check();
                return Optional.of(prefix + ", which cannot be checked. " + e.getMessage());
            }
        }
        return Optional.empty();
    }

    /** What the vehicle shows, unless that meets the condition. */
    private Optional<String> instead(Precondition needed) {
        String wanted = requireNonNull(requireNonNullElse(needed.atLeast(), needed.value()));
        if (isDrivingState(needed)) {
            return Optional.of(vehicle.state(scope).drivingState().name().toLowerCase(Locale.ROOT))
                    .filter(state -> !state.equalsIgnoreCase(wanted));
        }
        Place place = placeOf(needed);
        VehicleProperty property = place.property();
        SeenValue seen =
                vehicle.read(List.of(property), scope).get(property.areas().indexOf(place.area()));
        String raw = ValueText.parse(property, place.area(), wanted);
        boolean met = raw.equals(seen.raw())
                || seen.number()
                        .flatMap(
                                actual -> ValueText.number(property.type(), raw).map(number -> actual - number))
                        .filter(excess -> excess > -ROUNDING && (needed.atLeast() != null || excess < ROUNDING))
                        .isPresent();
        return met ? Optional.empty() : Optional.of(seen.shown().orElse("not reported"));
    }

    private Place placeOf(Precondition condition) {
        VehicleProperty property = vehicle.car(scope).properties(scope).named(condition.vehicle());
        return new Place(property, property.area(condition.area()));
    }

    private static boolean isDrivingState(Precondition condition) {
        return condition.vehicle().equals(Precondition.DRIVING_STATE);
    }
}
