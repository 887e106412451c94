package dev.pitwall.tools.vehicle.scenario;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.PowerAction;
import dev.pitwall.tools.Gate;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.logs.WaitForTool;
import dev.pitwall.tools.vehicle.PowerTool.VehiclePower;
import dev.pitwall.tools.vehicle.PropertyTools.VehicleSet;
import dev.pitwall.tools.vehicle.scenario.ScenarioPlan.Planned;
import dev.pitwall.vehicle.scenario.Scenario;
import java.time.Duration;

/** Plays a plan through the gate, on the scenario's own clock. */
final class ScenarioRun {
    /** Keeps a scenario that takes no time from flooding the unit when it loops. */
    private static final Duration MIN_LAP_TIME = Duration.ofMillis(200);

    /** Time for apps to hear of the last step, and to crash of it, before it is undone. */
    private static final Duration TO_REACT = Duration.ofMillis(500);

    private final ScenarioPlan plan;
    private final Gate gate;
    private final Session session;
    private final Progress progress;
    private long originNanos;
    private long steps;
    private long skipped;
    private boolean leftAsleep;

    record Tally(long steps, long skipped, Duration duration) {}

    ScenarioRun(ScenarioPlan plan, Gate gate, Session session, Progress progress) {
        this.plan = plan;
        this.gate = gate;
        this.session = session;
        this.progress = progress;
    }

    /** With {@code times} 0 it ends only when the scope does. */
    Tally play(int times, Scope scope) {
        long start = System.nanoTime();
        int size = plan.steps().size();
        for (long lap = 0; times == 0 || lap < times; lap++) {
            if (lap > 0) {
                sleepUntil(MIN_LAP_TIME, scope);
            }
            originNanos = System.nanoTime();
            for (int index = 0; index < size; index++) {
                Planned step = plan.steps().get(index);
                sleepUntil(step.at(), scope);
                if (isOvertaken(index)) {
                    skipped++;
                } else {
                    String round = times == 1 ? "" : "Lap " + (lap + 1) + ": ";
                    progress.report(lap * size + index + 1, (long) times * size, round + step.caption());
                    perform(step, scope);
                }
            }
        }
        Tally tally = new Tally(steps, skipped, Duration.ofNanos(System.nanoTime() - start));
        if (plan.steps().get(size - 1).request() != null) {
            scope.sleep(TO_REACT);
        }
        return tally;
    }

    /** Whether it suspended the unit, or began garage mode, and has not resumed it. */
    boolean leftAsleep() {
        return leftAsleep;
    }

    private void perform(Planned step, Scope scope) {
        Request<?> request = step.request();
        if (request == null) {
            return;
        }
        long began = System.nanoTime();
        boolean wasAsleep = leftAsleep;
        try {
            // A call that is cut short may have reached the unit all the same.
            leftAsleep |= request instanceof VehiclePower;
            if (gate.call(request, session, scope) instanceof WaitForTool.Waited waited && !waited.matched()) {
                throw new PitwallException(
                        ErrorCode.DEVICE_OFFLINE, "The unit did not boot. Check its power and cable.");
            }
            leftAsleep &= !(request instanceof VehiclePower power && power.action() == PowerAction.RESUME);
        } catch (PitwallException e) {
            if (e.code() == ErrorCode.POLICY_DENIED) {
                leftAsleep = wasAsleep;
            }
            scope.check();
            throw Scenario.atRow(plan.name(), step.row(), e.code(), e);
        }
        steps++;
        // The clock stands while equipment, a person or a boot takes its time.
        if (!(request instanceof VehicleSet)) {
            originNanos += System.nanoTime() - began;
        }
    }

    /** A trace from a bus is denser than a shell can keep up with, so a sample gives way to a later one that is due. */
    private boolean isOvertaken(int index) {
        String signal = plan.steps().get(index).signal();
        Duration now = elapsed();
        return signal != null
                && plan.steps().subList(index + 1, plan.steps().size()).stream()
                        .takeWhile(later -> later.signal() != null && later.at().compareTo(now) <= 0)
                        .anyMatch(later -> signal.equals(later.signal()));
    }

    private void sleepUntil(Duration time, Scope scope) {
        scope.check();
        Duration left = time.minus(elapsed());
        if (!left.isNegative()) {
            scope.sleep(left);
        }
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - originNanos);
    }
}
