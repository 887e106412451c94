package dev.pitwall.device.vehicle;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.adb.ShellResult;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.CarBuild.Ability;
import dev.pitwall.device.vehicle.property.PropertyIds;
import dev.pitwall.device.vehicle.property.PropertyList;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A unit's vehicle properties. An injected event reaches apps and bypasses the hardware, so it shows among the
 * {@link VehicleEvents} and never in {@link #hardware}.
 */
public final class CarService {
    /** Keeps a command within adb's limit on its length, and within its deadline. */
    private static final int READS_PER_COMMAND = 40;

    /** A little over the time between two reports at 1 Hz, the usual lowest rate. */
    private static final Duration MAX_RESEND_PERIOD = Duration.ofMillis(1200);

    private static final int READ_BACKS = 8;
    private static final Duration READ_BACK_PAUSE = Duration.ofMillis(60);
    private static final Command DUMP = Command.of("dumpsys", "car_service");
    private static final Command EVENTS = DUMP.with("--hal").pipedTo(Command.of("grep", "Event"));
    private static final Command STATE =
            DUMP.with("--services", "CarDrivingStateService", "CarUxRestrictionsManagerService", "CarNightService");

    private final CarShell shell;
    private volatile @Nullable PropertyList properties;

    private CarService(CarShell shell) {
        this.shell = shell;
    }

    /** Throws {@code UNSUPPORTED} if the device runs no car service. */
    public static CarService on(DeviceLink link, Scope scope) {
        return new CarService(CarShell.probe(link, scope));
    }

    public CarBuild build() {
        return shell.build();
    }

    public CarControls controls() {
        return new CarControls(shell);
    }

    public CarSpeed speed() {
        return new CarSpeed(this, new SpeedHold(shell));
    }

    public PropertyList properties(Scope scope) {
        PropertyList known = properties;
        if (known == null) {
            ShellResult dump = shell.link().run(DUMP.withIf(dumpsInParts(), "--hal"), scope);
            known = ConfigParser.properties(dump.stdout());
            if (known.all().isEmpty()) {
                throw unreadable(dump);
            }
            properties = known;
        }
        return known;
    }

    public CarDump dump(Scope scope) {
        return dump(List.of(), scope);
    }

    /** Reads a few properties from the hardware too, in the same round trip. */
    public CarDump dump(List<VehicleProperty> fromHardware, Scope scope) {
        List<Command> reads = hardwareReads(fromHardware);
        CarDump dump = read(STATE.then(EVENTS), reads, scope);
        // The driving state is dumped first, so it can be a step behind a vehicle that has just stopped.
        return dump.hidesSpeed() ? read(STATE.then(EVENTS), reads, scope) : dump;
    }

    public VehicleEvents events(Scope scope) {
        return eventsOf(read(build().userBuild() ? STATE.then(EVENTS) : EVENTS, List.of(), scope));
    }

    /** Where forcing day or night stands in for injecting it, the forced mode stands in for the event. */
    public VehicleEvents eventsOf(CarDump dump) {
        Boolean forced = dump.forcedNight();
        return forced != null && build().forcesInsteadOfInjecting(PropertyIds.NIGHT)
                ? dump.events().with(new PropertyValue(PropertyIds.NIGHT, 0, 0, forced.toString()))
                : dump.events();
    }

    /** What the hardware says, for each area that it answers for. A user build does not tell. */
    public List<PropertyValue> hardware(List<VehicleProperty> wanted, Scope scope) {
        List<Command> reads = hardwareReads(wanted);
        List<PropertyValue> values = new ArrayList<>();
        for (int first = 0; first < reads.size(); first += READS_PER_COMMAND) {
            Command batch = reads.stream()
                    .skip(first)
                    .limit(READS_PER_COMMAND)
                    .reduce(Command::then)
                    .orElseThrow();
            values.addAll(ValueParser.values(shell.link().stdout(batch, scope)));
        }
        return values;
    }

    /** Throws {@code UNSUPPORTED} unless this unit takes injected values for the property. */
    public void requireInjectable(int property) {
        CarBuild.refuse(build().obstacleToInjecting(property));
    }

    /**
     * Injects one event, and reads it back.
     *
     * @return the event; empty if the vehicle's own reports replaced it at once
     */
    public Optional<PropertyValue> inject(int property, int area, String raw, VehicleEvents before, Scope scope) {
        requireInjectable(property);
        if (build().forcesInsteadOfInjecting(property)) {
            forceDayNight(Boolean.parseBoolean(raw) ? "night" : "day", scope);
            return Optional.of(new PropertyValue(property, area, 0, raw));
        }
        before.refuseIfPostDated(property, area);
        shell.inject(property, area, raw, scope);
        // From Android 13 the event is handled on another thread, after the command has returned.
        for (int attempt = 1; ; attempt++) {
            VehicleEvents after = events(scope);
            boolean heard = after.count(property) > before.count(property);
            Optional<PropertyValue> ours = after.last(property, area).filter(last -> heard && raw.equals(last.raw()));
            if (ours.isPresent() || (heard && attempt == READ_BACKS)) {
                return ours;
            }
            if (attempt == READ_BACKS) {
                throw PitwallException.refused("The car service took " + VehicleProperty.standardName(property)
                        + " and passed it to nobody. Look for \"HalService not found\" in the unit's log.");
            }
            scope.sleep(READ_BACK_PAUSE);
        }
    }

    /** Whether the vehicle's own reports, if they were arriving {@code before} it, soon replace an injected event. */
    public boolean isSoonReplaced(PropertyValue event, VehicleEvents before, Scope scope) {
        if (!before.isRecent(event.property(), MAX_RESEND_PERIOD)) {
            return false;
        }
        for (Scope watch = Scope.within(MAX_RESEND_PERIOD); !watch.isOver(); scope.sleep(READ_BACK_PAUSE)) {
            Optional<PropertyValue> last = events(scope).last(event.property());
            if (!last.equals(Optional.of(event))) {
                return !Objects.equals(last.map(PropertyValue::raw).orElse(null), event.raw());
            }
        }
        return false;
    }

    /** Hands a property back to its sensor, if it was forced and not injected, and says whether it was. */
    public boolean release(int property, Scope scope) {
        boolean forced = build().forcesInsteadOfInjecting(property);
        if (forced) {
            forceDayNight("sensor", scope);
        }
        return forced;
    }

    /** Sends a value to the vehicle's hardware. */
    public void write(VehicleProperty property, int area, String raw, Scope scope) {
        build().require(Ability.WRITE);
        if (!property.writable()) {
            throw PitwallException.invalid(
                    property.name() + " cannot be written: the vehicle only reports it. Inject it instead.");
        }
        Command set = shell.verb("set-property-value", PropertyIds.hex(property.id()), PropertyIds.hex(area), raw);
        shell.expect("Property.* is set to .* successfully", set, scope);
    }

    private void forceDayNight(String mode, Scope scope) {
        shell.expect("DayNightMode changed to: \\w+", shell.verb("day-night-mode", mode), scope);
    }

    /** Android 10 dumps everything or nothing. */
    private boolean dumpsInParts() {
        return build().apiLevel() >= CarBuild.ANDROID_11;
    }

    private List<Command> hardwareReads(List<VehicleProperty> wanted) {
        return build().userBuild()
                ? List.of()
                : wanted.stream()
                        .flatMap(property -> property.areas().stream().map(area -> shell.get(property.id(), area.id())))
                        .toList();
    }

    private CarDump read(Command parts, List<Command> hardwareReads, Scope scope) {
        // The hold is read first: if it has ended by then, no event of its own shows in what follows.
        Command command = dumpsInParts() ? parts.after(SpeedHold.STATUS) : DUMP;
        if (!hardwareReads.isEmpty()) {
            command = hardwareReads.stream().reduce(command.then(Command.of("echo", CarDump.HARDWARE)), Command::then);
        }
        ShellResult result = shell.link().run(command, scope);
        return CarDump.parse(result.stdout()).orElseThrow(() -> unreadable(result));
    }

    private static PitwallException unreadable(ShellResult dump) {
        return PitwallException.refused("The car service did not dump its vehicle HAL: " + dump.complaint()
                + " If the unit is booting, try again in a moment.");
    }
}
