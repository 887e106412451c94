package dev.pitwall.device.vehicle;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.CarBuild.Ability;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Holds an injected speed against the vehicle's own reports, and reads the outcome from the driving state. */
public final class CarSpeed {
    private static final Duration TO_START = Duration.ofSeconds(5);

    /** Longer than it takes a hold that was killed to run out. */
    private static final Duration TO_STAND = Duration.ofMillis(1500);

    private static final Duration POLL = Duration.ofMillis(40);

    private final CarService car;
    private final SpeedHold hold;

    CarSpeed(CarService car, SpeedHold hold) {
        this.car = car;
        this.hold = hold;
    }

    /** Only a speed above 0 is held, and only over a standing vehicle, so a hold never lifts a restriction. */
    public boolean canHold(VehicleProperty property, String raw, Scope scope) {
        return property.id() == PropertyIds.SPEED
                && Double.parseDouble(raw) > 0
                && car.build().obstacle(Ability.HOLD_SPEED).isEmpty()
                && car.hardware(List.of(property), scope).stream().anyMatch(PropertyValue::isZero);
    }

    /**
     * Returns once apps see the speed.
     *
     * @param lease how long it is held, unless {@link #extendHold} is called
     * @return what stands in for the speed's last event during the hold
     */
    public PropertyValue hold(String raw, Duration lease, VehicleEvents before, Scope scope) {
        PropertyValue speed = new PropertyValue(PropertyIds.SPEED, 0, before.nowNanos(), raw);
        hold.start(speed, lease, scope);
        Predicate<CarDump> taken = dump -> dump.drivingState() != DrivingState.IDLING
                && dump.events().last(PropertyIds.SPEED).equals(Optional.of(speed));
        if (!await(taken, TO_START, scope)) {
            hold.stop(scope);
            throw PitwallException.refused(
                    "The unit's driving state did not follow the injected speed. If the vehicle has not begun to move,"
                            + " look for \"inject-vhal-event\" in the unit's log, or set the speed with a bench command.");
        }
        return speed;
    }

    public void extendHold(Scope scope) {
        hold.extend(scope);
    }

    /** Ends any hold, and returns once the unit takes other events again. */
    public void release(Scope scope) {
        hold.stop(scope);
    }

    /** Throws if apps go on seeing motion though the last speed is 0. */
    public void refuseIfHidden(Scope scope) {
        if (!await(dump -> !dump.hidesSpeed(), TO_STAND, scope)) {
            throw PitwallException.refused(
                    "The unit's driving state stays at moving though its speed is 0. A speed is dated minutes ahead, as"
                            + " emulate-driving-state and inject-vhal-event -t leave it, and the car service drops every"
                            + " other until then. Wait, or reboot the unit.");
        }
    }

    private boolean await(Predicate<CarDump> condition, Duration timeout, Scope scope) {
        return scope.poll(timeout, POLL, () -> Optional.of(car.dump(scope)).filter(condition))
                .isPresent();
    }
}
