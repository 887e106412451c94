package dev.pitwall.device.identity;

import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;

/** Settings that a person gave for one unit. They follow it to a new address, and do not pass to the next at its old one. */
public record UnitSettings(Settings settings, Units units) {
    /** Asks the device which unit it is, unless no unit has this setting. */
    public <T> T get(Setting<T> setting, DeviceController device, Scope scope) {
        return settings.isSavedAboutAny(setting) ? get(setting, units.identify(device, scope)) : settings.get(setting);
    }

    public <T> T get(Setting<T> setting, KnownUnit unit) {
        return settings.get(setting.about(unit.subject()));
    }

    public <T> void save(Setting<T> setting, T value, DeviceController device, Scope scope) {
        save(setting, value, units.identify(device, scope));
    }

    public <T> void save(Setting<T> setting, T value, KnownUnit unit) {
        if (value.equals(setting.fallback())) {
            settings.forget(setting.about(unit.subject()));
        } else {
            settings.save(setting.about(unit.subject()), value);
        }
    }
}
