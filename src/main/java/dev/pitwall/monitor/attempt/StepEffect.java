package dev.pitwall.monitor.attempt;

import java.util.Set;
import java.util.stream.Stream;

/** What a run's own step may do that would otherwise count against the app or the bench. */
enum StepEffect {
    NONE,
    STARTS_PROCESSES("launch_app", "send_intent"),
    ENDS_PROCESSES(
            "stop_app",
            "clear_app_data",
            "cold_start",
            "install_apk",
            "uninstall_app",
            "device_policy",
            "switch_user",
            "operation_ledger",
            "adb_shell"),
    /** At once or some time later. */
    DROPS_THE_LINK(
            "reboot",
            "adb_root",
            "vehicle_power",
            "vehicle_scenario",
            "bench_command",
            "ask_person",
            "enable_wireless_debugging",
            "disconnect_network");

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> tools;

    StepEffect(String... tools) {
        this.tools = Set.of(tools);
    }

    static StepEffect of(String tool) {
        return Stream.of(values())
                .filter(effect -> effect.tools.contains(tool))
                .findFirst()
                .orElse(NONE);
    }
}
