package dev.pitwall.fuzz;

import static dev.pitwall.fuzz.Hidden.call;
import static dev.pitwall.fuzz.Target.ofText;

import dev.pitwall.adb.AdbAddress;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.input.Key;
import dev.pitwall.device.system.NetworkAddress;
import dev.pitwall.device.vehicle.property.ValueText;
import dev.pitwall.device.vehicle.property.VehicleProperty;
import dev.pitwall.logcat.search.Regex;
import dev.pitwall.model.http.Addresses;
import dev.pitwall.model.http.WebProxy;
import dev.pitwall.repro.explore.ReportKeywords;
import dev.pitwall.testing.Bench;
import dev.pitwall.tools.protection.ShellGuard;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a person or a model types. Each is only read: nothing is run, and no address is connected to. */
final class TypedTargets {
    private static final List<String> CALLS = Stream.of(
                    "{'swipe': {'x1': 5, 'y1': 6, 'x2': 700, 'y2': 80, 'duration_ms': 300, 'display': 2}}",
                    "{'send_intent': {'action': 'a.VIEW', 'data': 'geo:1,2', 'component': 'a.b/.C', 'extras': {'n': 1}}}",
                    "{'get_logcat': {'query': 'tag:Media', 'level': 'warn', 'since': '5m', 'tail': 20}}",
                    "{'file': {'operation': 'pull', 'device_path': '/sdcard/../a', 'local_path': 'out/a1.txt'}}",
                    "{'crash_report': {'package': 'com.example.media', 'include': ['dropbox'], 'tail': 3}}",
                    "{'vehicle_set': {'property': 'GEAR_SELECTION', 'value': 8, 'area': 0}}")
            .map(call -> call.replace('\'', '"'))
            .toList();
    private static final List<VehicleProperty> PROPERTIES = Stream.of(0x11600207, 0x11400400, 0x11200407, 0x11410101)
            .map(id -> VehicleProperty.of(id, "", 3, 1, List.of()))
            .toList();

    private TypedTargets() {}

    static List<Target> all(Path scratch, Scope life) {
        Bench bench = Bench.demo(scratch);
        life.onEnd(bench::close);
        return List.of(
                ofText(
                        "tool arguments",
                        CALLS,
                        json -> Json.parse(json, "call", ErrorCode.ARGS_INVALID)
                                .forEachEntry((tool, args) ->
                                        bench.wiring().gate().validate(new Invocation(tool, args), bench.person()))),
                ofText(
                        "regular expression",
                        List.of("(?i)^fail(ed|ure){1,2} [a-z\\]]+\\Q.\\E\\p{L}\\d{3}$"),
                        expression -> Regex.compile(expression).isIn("Failed tuner.a123")),
                ofText(
                        "shell command",
                        List.of("env A=1 sh -c 'ls -l \"/sdcard/a b\"; pm list packages | grep $(id -u)' > /dev/null"),
                        command -> ShellGuard.check(command, name -> false)),
                ofText("key", List.of("KEYCODE_BACK", "4"), Key::parse),
                ofText("vehicle value", List.of("72.5 km/h", "GEAR_DRIVE", "true", "1, 2"), TypedTargets::vehicleValue),
                ofText(
                        "property id",
                        List.of("0x11600207", "291504647"),
                        id -> call("device.vehicle.property.PropertyIds", "parse", id)),
                ofText("device address", List.of("127.0.0.1:5555", "[::1]:5555"), NetworkAddress::new),
                ofText(
                        "adb server port",
                        List.of("5038"),
                        port -> AdbAddress.from(Map.of("ANDROID_ADB_SERVER_PORT", port))),
                ofText("web address", List.of("http://127.0.0.1:8000/v1/"), address -> {
                    WebProxy.parse(address);
                    Addresses.isOnThisMachine(Addresses.base(address, "It"));
                }),
                ofText(
                        "bug description",
                        List.of("Sometimes it hangs after \"Surround sound\" in EqualizerFragment\n"
                                + Samples.JAVA_CRASH),
                        report -> new ReportKeywords(new PackageName("com.example.media"), report, null)));
    }

    private static void vehicleValue(String typed) {
        for (VehicleProperty property : PROPERTIES) {
            try {
                ValueText.show(
                        property, ValueText.parse(property, property.areas().get(0), typed));
            } catch (PitwallException refused) {
                // The next kind may take it.
            }
        }
    }
}
