package dev.pitwall.demo.car.service;

import dev.pitwall.demo.car.Vehicle;
import dev.pitwall.demo.os.Power;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Invocation;
import dev.pitwall.demo.shell.Registry;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** {@code cmd car_service}: which verbs a version and a build type have, and who carries each out. */
public final class CarShellCommand implements Command {
    static final String HELP = """
            Car service commands:
            \tget-property-value, get-carpropertyconfig, inject-vhal-event, inject-continuous-events,
            \temulate-driving-state, day-night-mode, inject-rotary, inject-key, garage-mode, suspend, resume, switch-user""";
    private static final Set<String> ON_USER_BUILDS = Set.of(
            "day-night-mode",
            "inject-rotary",
            "inject-key",
            "garage-mode",
            "suspend",
            "resume",
            "switch-user",
            "get-user-by-display",
            "set-group-volume",
            "set-mute-car-volume-group");

    private final Android android;
    private final Vehicle vehicle;
    private final PropertyCommands properties;
    private final InjectionCommands injections;
    private final PowerCommands power;
    private final ControlCommands controls;

    private CarShellCommand(Android android, Vehicle vehicle) {
        this.android = android;
        this.vehicle = vehicle;
        this.properties = new PropertyCommands(android.build(), vehicle.hal());
        this.injections = new InjectionCommands(android, vehicle.hal());
        this.power = new PowerCommands(android);
        this.controls = new ControlCommands(android, vehicle);
    }

    public static void register(Android android, Vehicle vehicle, Registry registry) {
        registry.services().add("car_service", new CarShellCommand(android, vehicle));
        registry.dumps().add("car_service", new CarDump(android, vehicle));
        // From Android 15 subscribers ask for a variable update rate, and so hear only of changes.
        if (android.build().release() < 15) {
            vehicle.startResending(android.scheduler());
        }
        android.power().onChange(state -> {
            if (state == Power.State.BOOTING) {
                vehicle.restart();
            }
        });
    }

    static int invalidArguments(Invocation call) throws IOException {
        return refuse(call, "Incorrect number of arguments.");
    }

    @Override
    public int run(Invocation outer) throws IOException, InterruptedException {
        Invocation call = outer.shift();
        if (outer.args().isEmpty()) {
            return refuse(call, "");
        } else if (android.build().user() && !ON_USER_BUILDS.contains(call.name())) {
            throw new SecurityException("The command '" + call.name() + "' requires non-user build");
        }
        return switch (call.name()) {
            case "-h" -> call.succeed(HELP);
            case "get-property-value" -> properties.get(call);
            case "get-carpropertyconfig" -> properties.configs(call);
            case "set-property-value" -> android.build().release() >= 14 ? properties.set(call) : unknown(call);
            case "inject-vhal-event" -> injections.inject(call);
            case "inject-continuous-events" -> injections.injectContinuously(call);
            case "emulate-driving-state" -> injections.emulateDrivingState(call);
            // Despite its name it switches the blocking of whole activities, and leaves the restrictions in force.
            case "enable-uxr" -> call.args().size() == 1 ? 0 : invalidArguments(call);
            case "day-night-mode" -> dayNight(call);
            case "inject-rotary" -> controls.rotary(call);
            case "inject-key" -> controls.key(call);
            case "set-group-volume", "set-mute-car-volume-group" -> controls.groupVolume(call);
            case "garage-mode" -> power.garageMode(call);
            case "suspend" -> power.suspend(call);
            case "resume" -> power.resume(call);
            case "get-user-by-display" ->
                android.build().release() >= 14
                        ? call.succeed(Integer.toString(android.users().onDisplay(Integer.parseInt(call.arg(0)))))
                        : unknown(call);
            case "switch-user" ->
                call.succeed(
                        call.args().isEmpty()
                                ? "Insufficient number of args"
                                : "UserSwitchResult: status=" + switchUser(Integer.parseInt(call.arg(0))));
            default -> unknown(call);
        };
    }

    private int dayNight(Invocation call) throws IOException {
        if (!List.of("day", "night", "sensor").contains(call.arg(0))) {
            return call.succeed("Unknown value: " + call.arg(0) + ". Valid argument: day|night|sensor");
        }
        vehicle.setDayNight(Vehicle.DayNight.valueOf(call.arg(0).toUpperCase(Locale.ROOT)));
        return call.succeed("DayNightMode changed to: " + call.arg(0));
    }

    private String switchUser(int user) {
        if (user == android.users().current()) {
            return "OK_USER_ALREADY_IN_FOREGROUND";
        } else if (vehicle.drivingState() == Vehicle.DrivingState.MOVING) {
            return "UX_RESTRICTION_FAILURE";
        }
        return android.users().switchTo(user) ? "SUCCESSFUL" : "INVALID_REQUEST";
    }

    private static int unknown(Invocation call) throws IOException {
        return refuse(call, "Unknown command: \"" + call.name() + "\"");
    }

    private static int refuse(Invocation call, String reason) throws IOException {
        call.println(reason + "\n" + HELP);
        return 255;
    }
}
