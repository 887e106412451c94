package dev.pitwall.demo.services;

import dev.pitwall.demo.car.Vehicle;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.services.health.BugReport;
import dev.pitwall.demo.services.health.DropBoxDump;
import dev.pitwall.demo.services.health.GfxInfo;
import dev.pitwall.demo.services.health.HardwareDumps;
import dev.pitwall.demo.services.health.MemInfo;
import dev.pitwall.demo.services.health.Perfetto;
import dev.pitwall.demo.services.health.ProcessDumps;
import dev.pitwall.demo.services.logcat.Logcat;
import dev.pitwall.demo.services.pm.PackageCommand;
import dev.pitwall.demo.services.pm.PackageDump;
import dev.pitwall.demo.services.policy.DeviceOwner;
import dev.pitwall.demo.services.policy.TestDpc;
import dev.pitwall.demo.shell.Registry;
import dev.pitwall.demo.shell.sh.Shell;
import java.util.List;

/** Registers the system's services and the programs that talk to them. */
public final class SystemServices {
    private SystemServices() {}

    public static void register(Android android, Vehicle vehicle, Registry registry, Shell shell, Runnable reboot) {
        DeviceOwner owner = new DeviceOwner(android);
        VolumeCommand volume = new VolumeCommand(android.audio());

        Registry.Table programs = registry.programs();
        programs.addAll(
                List.of("cmd", "dumpsys", "service", "pm", "dpm", "settings"), new ServiceManager(android, registry));
        programs.add("content", new MediaStore(android));
        programs.add("logcat", new Logcat(android));
        programs.add("bugreportz", new BugReport(android, shell));
        programs.add("perfetto", new Perfetto(android));

        Registry.Table services = registry.services();
        services.add("package", new PackageCommand(android, owner::is));
        services.add("settings", new SettingsCommand(android));
        services.add("device_policy", owner);
        services.add("media_session volume", volume);

        ProcessDumps processes = new ProcessDumps(android);
        HardwareDumps hardware = new HardwareDumps(android);
        Registry.Table dumps = registry.dumps();
        dumps.add("meminfo", new MemInfo(android));
        dumps.add("gfxinfo", new GfxInfo(android));
        dumps.add("package", new PackageDump(android));
        dumps.add("user", new UserDump(android.users()));
        dumps.add("audio", volume::dump);
        dumps.add("telecom", call -> call.succeed(android.telecom().dump()));
        dumps.add("battery", hardware::battery);
        dumps.add("thermalservice", hardware::thermal);
        dumps.add("cpuinfo", hardware::cpu);
        dumps.add("power", hardware::power);
        dumps.add("dropbox", new DropBoxDump(android));
        dumps.add("activity processes", processes::processes);
        dumps.add("activity exit-info", processes::exits);
        dumps.addAll(List.of("activity service", "activity --user"), new TestDpc(android, vehicle, owner, reboot));
    }
}
