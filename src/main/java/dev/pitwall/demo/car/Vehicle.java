package dev.pitwall.demo.car;

import dev.pitwall.demo.os.DeviceClock;
import dev.pitwall.demo.os.Listeners;
import dev.pitwall.demo.os.Scheduler;
import java.util.List;
import java.util.function.Consumer;

/** The vehicle as apps see it: injected values count as much as real ones. */
public final class Vehicle {
    /** The position of the gear lever. */
    public enum Gear {
        PARK,
        REVERSE,
        NEUTRAL,
        DRIVE
    }

    /** What the car service makes of gear and speed. */
    public enum DrivingState {
        PARKED(0),
        IDLING(1),
        MOVING(2);

        private final int code;

        DrivingState(int code) {
            this.code = code;
        }

        public int code() {
            return code;
        }
    }

    /** Whether day or night is forced, or follows the light sensor. */
    public enum DayNight {
        SENSOR,
        DAY,
        NIGHT
    }

    /** The driving state service subscribes to the speed at 5 Hz, and the status bar to the temperature. */
    private static final List<VehicleProperty> SUBSCRIBED =
            List.of(VehicleProperty.PERF_VEHICLE_SPEED, VehicleProperty.ENV_OUTSIDE_TEMPERATURE);

    private static final int RESEND_MILLIS = 200;
    private static final int NO_KEYBOARD = 8;
    private static final int NO_VIDEO = 16;
    private static final int FULLY_RESTRICTED = 255;

    private final VehicleHal hal;
    private final Listeners<Vehicle> changes = new Listeners<>();
    private final Listeners<CarInput> inputs = new Listeners<>();
    private volatile DayNight dayNight = DayNight.SENSOR;

    public Vehicle(DeviceClock clock) {
        hal = new VehicleHal(clock, () -> changes.tell(this));
    }

    /** Has the HAL resend each continuous property that has a subscriber, changed or not, as it does up to Android 14. */
    public void startResending(Scheduler scheduler) {
        scheduler.every(RESEND_MILLIS, () -> SUBSCRIBED.forEach(hal::resend));
    }

    public VehicleHal hal() {
        return hal;
    }

    /** The number that apps last heard for a property, in its first area. */
    public double number(VehicleProperty property) {
        return hal.heard(property, property.areas().get(0)).number();
    }

    /** In metres a second. */
    public double speed() {
        return number(VehicleProperty.PERF_VEHICLE_SPEED);
    }

    public Gear gear() {
        return switch ((int) number(VehicleProperty.GEAR_SELECTION)) {
            case 1 -> Gear.NEUTRAL;
            case 2 -> Gear.REVERSE;
            case 4 -> Gear.PARK;
            default -> Gear.DRIVE;
        };
    }

    public boolean isNight() {
        return dayNight == DayNight.SENSOR ? number(VehicleProperty.NIGHT_MODE) != 0 : dayNight == DayNight.NIGHT;
    }

    /** Park means parked at any speed. */
    public DrivingState drivingState() {
        if (gear() == Gear.PARK) {
            return DrivingState.PARKED;
        }
        return speed() == 0 ? DrivingState.IDLING : DrivingState.MOVING;
    }

    /** The bits of {@code CarUxRestrictions} that are in force. */
    public int restrictions() {
        return switch (drivingState()) {
            case PARKED -> 0;
            case IDLING -> NO_VIDEO;
            case MOVING -> FULLY_RESTRICTED;
        };
    }

    public boolean blocksKeyboard() {
        return (restrictions() & NO_KEYBOARD) != 0;
    }

    public DayNight dayNight() {
        return dayNight;
    }

    public void setDayNight(DayNight mode) {
        dayNight = mode;
        changes.tell(this);
    }

    /** Forgets all that was injected or forced, as a reboot does. */
    public void restart() {
        hal.restart();
        setDayNight(DayNight.SENSOR);
    }

    public void send(CarInput input) {
        inputs.tell(input);
    }

    public void onChange(Consumer<Vehicle> listener) {
        changes.add(listener);
    }

    public void onInput(Consumer<CarInput> listener) {
        inputs.add(listener);
    }
}
