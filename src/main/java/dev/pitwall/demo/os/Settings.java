package dev.pitwall.demo.os;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The settings provider's three tables. {@code global} is shared; {@code system} and {@code secure} are per user. */
public final class Settings {
    private final Map<String, Map<String, String>> tables = new ConcurrentHashMap<>();

    public Optional<String> get(String namespace, int user, String key) {
        return Optional.ofNullable(table(namespace, user).get(key));
    }

    public void put(String namespace, int user, String key, String value) {
        table(namespace, user).put(key, value);
    }

    public boolean delete(String namespace, int user, String key) {
        return table(namespace, user).remove(key) != null;
    }

    public Map<String, String> list(String namespace, int user) {
        return new TreeMap<>(table(namespace, user));
    }

    public void resetGlobalAndSecure() {
        tables.keySet().removeIf(name -> !name.startsWith("system"));
    }

    private Map<String, String> table(String namespace, int user) {
        return tables.computeIfAbsent(
                namespace.equals("global") ? namespace : namespace + user, name -> defaults(namespace));
    }

    private static Map<String, String> defaults(String namespace) {
        return new ConcurrentHashMap<>(
                switch (namespace) {
                    case "global" ->
                        Map.of(
                                "adb_enabled", "1",
                                "airplane_mode_on", "0",
                                "animator_duration_scale", "1.0",
                                "auto_time", "1",
                                "bluetooth_on", "1",
                                "device_name", Build.MODEL,
                                "device_provisioned", "1",
                                "stay_on_while_plugged_in", "7",
                                "wifi_on", "1",
                                "window_animation_scale", "1.0");
                    case "secure" -> Map.of("android_id", "5d3a90c41be7f268", "user_setup_complete", "1");
                    default ->
                        Map.of(
                                "accelerometer_rotation", "0",
                                "font_scale", "1.0",
                                "screen_brightness", "180",
                                "show_touches", "0",
                                "user_rotation", "0");
                });
    }
}
