package dev.pitwall.tools.vehicle.scenario;

import dev.pitwall.core.Lazy;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.CarBuild;
import dev.pitwall.device.vehicle.CarService;
import dev.pitwall.device.vehicle.property.Area;
import dev.pitwall.device.vehicle.property.ValueText;
import dev.pitwall.device.vehicle.property.ValueType;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import dev.pitwall.settings.Settings;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.logs.WaitForTool;
import dev.pitwall.tools.vehicle.BenchTools;
import dev.pitwall.tools.vehicle.BenchTools.AskPerson;
import dev.pitwall.tools.vehicle.BenchTools.RunBenchCommand;
import dev.pitwall.tools.vehicle.PowerTool.VehiclePower;
import dev.pitwall.tools.vehicle.PropertyTools.VehicleSet;
import dev.pitwall.vehicle.Vehicle;
import dev.pitwall.vehicle.bench.BenchCommand;
import dev.pitwall.vehicle.scenario.Cue;
import dev.pitwall.vehicle.scenario.Scenario;
import dev.pitwall.vehicle.scenario.Scenario.Moment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A scenario as tool calls, every one checked against the unit before the first is made. */
record ScenarioPlan(String name, List<Planned> steps) {
    private static final int BOOT_TIMEOUT_MS = 300_000;

    /**
     * One moment.
     *
     * @param request null where time only passes
     * @param signal for a continuous value, what names its property and area; else null
     */
    record Planned(
            int row,
            Duration at,
            String caption,
            @Nullable Request<?> request,
            @Nullable String signal) {
        static Planned at(Moment moment, String caption, @Nullable Request<?> request) {
            return new Planned(moment.row(), moment.at(), caption, request, null);
        }
    }

    static ScenarioPlan of(Scenario scenario, Vehicle vehicle, Settings settings, Scope scope) {
        scenario.refuseUnreadUnits();
        Lazy<CarService> car = new Lazy<>(() -> vehicle.car(scope));
        List<Planned> steps = new ArrayList<>();
        for (Moment moment : scenario.moments()) {
            try {
                steps.add(
                        moment.cue() instanceof Cue.Inject inject
                                ? injection(scenario, moment, inject, car.get(), scope)
                                : other(moment, car, settings));
            } catch (PitwallException e) {
                throw Scenario.atRow(scenario.name(), moment.row(), e.code(), e);
            }
        }
        return new ScenarioPlan(scenario.name(), steps);
    }

    private static Planned injection(Scenario scenario, Moment moment, Cue.Inject inject, CarService car, Scope scope) {
        VehicleProperty property = car.properties(scope).named(inject.property());
        car.requireInjectable(property.id());
        Area area = property.area(inject.area());
        String value = property.type().isVector() ? inject.value() : scenario.number(inject.value());
        ValueText.parse(property, area, value);
        return new Planned(
                moment.row(),
                moment.at(),
                property.name() + " " + value,
                new VehicleSet(property.name(), value, inject.area(), null),
                property.type() == ValueType.FLOAT ? property.id() + "/" + area.id() : null);
    }

    private static Planned other(Moment moment, Supplier<CarService> car, Settings settings) {
        Cue cue = moment.cue();
        if (cue instanceof Cue.PowerChange power) {
            car.get().build().require(CarBuild.Ability.POWER);
            return Planned.at(moment, power.action().label(), new VehiclePower(power.action(), true));
        }
        if (cue instanceof Cue.RunCommand command) {
            String name = BenchCommand.named(settings, command.name()).name();
            return Planned.at(moment, name, new RunBenchCommand(name));
        }
        if (cue instanceof Cue.Ask ask) {
            return Planned.at(moment, ask.message(), new AskPerson(ask.message(), BenchTools.USUAL_WAIT_MS));
        }
        if (cue instanceof Cue.AwaitBoot) {
            return Planned.at(
                    moment,
                    "waiting for the unit to boot",
                    new WaitForTool.WaitFor(WaitForTool.Awaited.BOOT_COMPLETE, null, null, BOOT_TIMEOUT_MS));
        }
        return Planned.at(moment, "holding", null);
    }
}
