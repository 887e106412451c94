package dev.pitwall.repro.explore;

import dev.pitwall.device.apps.PackageName;
import dev.pitwall.repro.explore.AvailableAction.Kind;
import dev.pitwall.repro.script.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What can happen to an app from outside its screen: keys, time, being left, and the vehicle. */
final class InjectableEvents {
    private static final double UNMENTIONED = 0.03;
    private static final double VEHICLE_UNMENTIONED = 0.2;
    private static final double MENTIONED = 2;
    private static final String GEAR = "GEAR_SELECTION";
    private static final String SPEED = "PERF_VEHICLE_SPEED";
    private static final Step PARK = Step.vehicle(GEAR, "GEAR_PARK");
    private static final List<Condition> CONDITIONS = List.of(
            new Condition(
                    "night",
                    "night dark dusk tunnel headlights",
                    List.of(Step.vehicle("NIGHT_MODE", true)),
                    List.of(Step.vehicle("NIGHT_MODE", false))),
            new Condition(
                    "drive",
                    "drive driving moving motion speed highway motorway gear pull park",
                    List.of(Step.vehicle(GEAR, "GEAR_DRIVE"), Step.vehicle(SPEED, 15)),
                    List.of(Step.vehicle(SPEED, 0), PARK)),
            new Condition(
                    "reverse",
                    "reverse reversing gear rear backing",
                    List.of(Step.vehicle(GEAR, "GEAR_REVERSE")),
                    List.of(PARK)));

    private final List<AvailableAction> events;
    private final List<Condition> conditions;
    private final ReportKeywords keywords;
    private final Set<String> injected = new HashSet<>();

    private record Condition(String name, String words, List<Step> begin, List<Step> end) {}

    InjectableEvents(PackageName app, ReportKeywords keywords, boolean mayVaryVehicle) {
        this.keywords = keywords;
        this.conditions = mayVaryVehicle ? CONDITIONS : List.of();
        this.events = List.of(
                new AvailableAction(
                        Kind.BACK,
                        "back",
                        "",
                        keywords.mention("back leave return") ? 1 : 0.4,
                        () -> List.of(Step.key("BACK"))),
                event("wait", "wait while seconds minute idle later timeout", Step.pause(Duration.ofSeconds(5))),
                event(
                        "return",
                        "background foreground resume reopen launcher",
                        Step.key("HOME"),
                        Step.onApp(Step.LAUNCH_APP, app)),
                event("next", "steering wheel hardware", Step.key("MEDIA_NEXT")));
    }

    List<AvailableAction> available() {
        List<AvailableAction> available = new ArrayList<>(events);
        for (Condition condition : conditions) {
            boolean on = injected.contains(condition.name());
            available.add(new AvailableAction(
                    Kind.VEHICLE,
                    condition.name(),
                    condition.words(),
                    keywords.mention(condition.words()) ? MENTIONED : VEHICLE_UNMENTIONED,
                    () -> on ? condition.end() : condition.begin()));
        }
        return available;
    }

    /** Notes that a vehicle state was set or put back. */
    void flip(String condition) {
        if (!injected.remove(condition)) {
            // There is one gear lever.
            if (!condition.equals("night")) {
                injected.retainAll(Set.of("night"));
            }
            injected.add(condition);
        }
    }

    boolean holds(String condition) {
        return injected.contains(condition);
    }

    void reset() {
        injected.clear();
    }

    private AvailableAction event(String key, String words, Step... steps) {
        return new AvailableAction(
                Kind.EVENT, key, "", keywords.mention(words) ? MENTIONED : UNMENTIONED, () -> List.of(steps));
    }
}
