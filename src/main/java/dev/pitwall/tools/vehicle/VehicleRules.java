package dev.pitwall.tools.vehicle;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Risk;
import dev.pitwall.device.DeviceController;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Rule;
import dev.pitwall.tools.Tool;
import dev.pitwall.vehicle.Vehicles;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What holds for every tool because the device is, or may be, in a vehicle. */
public final class VehicleRules {
    private static final Duration SWEEP_EVERY = Duration.ofSeconds(5);

    private final Vehicles vehicles;
    private final Map<DeviceController, Long> lastSweeps = new ConcurrentHashMap<>();

    public VehicleRules(Vehicles vehicles) {
        this.vehicles = vehicles;
    }

    public List<Rule> all() {
        return List.of(this::restoreOrphansFirst, this::onlyReadWhileReallyMoving);
    }

    /** No call should meet the state that a dead Pitwall left. */
    private void restoreOrphansFirst(Tool<?, ?> tool, Assessment assessment, Call call) {
        if (tool.usesDevice()) {
            deviceOf(call)
                    .filter(this::isDueForSweep)
                    .ifPresent(device -> vehicles.of(device).restoreOrphans(call.scope()));
        }
    }

    private void onlyReadWhileReallyMoving(Tool<?, ?> tool, Assessment assessment, Call call) {
        boolean reachesVehicle = tool.usesDevice() || tool.arguments() == RigTools.RunBenchCommand.class;
        // Restoring only ever tells apps the truth.
        boolean harmless = assessment.risk() == Risk.READ || tool.arguments() == PropertyTools.VehicleRestore.class;
        if (call.caller().isPerson() || harmless || !reachesVehicle) {
            return;
        }
        if (deviceOf(call)
                .filter(device -> vehicles.of(device).feed().isReallyMoving(call.scope())
                        && !vehicles.isBench(device, call.scope()))
                .isPresent()) {
            throw new PitwallException(
                    ErrorCode.POLICY_DENIED,
                    "The unit reports motion that Pitwall did not inject, so a model or script may only read. If it is on a"
                            + " bench, a person can say so in the window's Vehicle menu, or start Pitwall with --bench.");
        }
    }

    private boolean isDueForSweep(DeviceController device) {
        long now = System.nanoTime();
        Long last = lastSweeps.get(device);
        boolean due = last == null || now - last > SWEEP_EVERY.toNanos();
        if (due) {
            lastSweeps.put(device, now);
        }
        return due;
    }

    /** With no device the tool fails in its own words, or is one that waits for the device or powers it. */
    static Optional<DeviceController> deviceOf(Call call) {
        try {
            return Optional.of(call.device());
        } catch (PitwallException none) {
            return Optional.empty();
        }
    }
}
