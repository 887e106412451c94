package dev.pitwall.repro.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.Json;
import dev.pitwall.device.elements.Bounds;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * The name by which a baseline knows its script. Saved baselines hold only the hash, so the text that is hashed is a
 * stored format: it is shown to nobody, and must never change.
 */
final class WorkloadId {
    private WorkloadId() {}

    static String of(List<Step> steps) {
        return String.format(
                Locale.ROOT,
                "script %08x",
                steps.stream()
                        .map(WorkloadId::key)
                        .collect(Collectors.joining("\n"))
                        .hashCode());
    }

    private static String key(Step step) {
        JsonNode args = step.args();
        String app = args.path("package").asText();
        String key = switch (step.tool()) {
            case Step.FIND_AND_TAP -> "Tap " + target(step);
            case Step.TAP ->
                "Tap " + target(step) + share(step.bounds(), args.path("x").asInt());
            case Step.LONG_PRESS -> "Press and hold " + target(step);
            case Step.SWIPE -> "Swipe " + direction(args) + (step.on() == null ? " from " : " on ") + target(step);
            case Step.WAIT ->
                String.format(
                        Locale.ROOT, "Wait %.1f s", args.path("duration_ms").asLong() / 1000.0);
            case Step.VEHICLE_SET ->
                String.format(
                        Locale.ROOT,
                        "Set %s to %s",
                        args.path("property").asText(),
                        args.path("value").asText());
            case Step.INPUT_TEXT -> "Type " + args.path("text");
            case Step.PRESS_KEY ->
                (args.path("long").asBoolean() ? "Hold " : "Press ")
                        + args.path("key").asText().replace("KEYCODE_", "");
            case Step.GLOBAL_ACTION -> "Go to " + args.path("action").asText().replace('_', ' ');
            case Step.LAUNCH_APP -> "Open " + app;
            case Step.STOP_APP -> "Force-stop " + app;
            case Step.CLEAR_APP_DATA -> "Clear the data of " + app;
            default -> args.isEmpty() ? step.tool() : step.tool() + " " + args;
        };
        return step.checked() == null ? key : key + " " + step.checked();
    }

    private static String target(Step step) {
        return step.element()
                .map(on -> Json.write(ObjectUtils.firstNonNull(on.text(), on.description(), on.resourceId(), ""))
                        + (on.index() == null ? "" : " (match " + (on.index() + 1) + ")"))
                .or(() -> step.point().map(at -> String.format(Locale.ROOT, "(%d, %d)", at.x(), at.y())))
                .orElse("");
    }

    private static String share(@Nullable Bounds in, int x) {
        return in == null || in.isEmpty() ? "" : " at " + 100L * (x - in.left()) / (in.right() - in.left()) + "%";
    }

    private static String direction(JsonNode args) {
        int dx = args.path("x2").asInt() - args.path("x1").asInt();
        int dy = args.path("y2").asInt() - args.path("y1").asInt();
        return Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : (dy > 0 ? "down" : "up");
    }
}
