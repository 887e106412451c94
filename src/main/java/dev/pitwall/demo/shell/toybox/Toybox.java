package dev.pitwall.demo.shell.toybox;

import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Registry;
import dev.pitwall.demo.shell.filters.Filters;
import dev.pitwall.demo.shell.sh.Shell;
import java.time.DateTimeException;
import java.util.function.BiConsumer;

/** Registers the shell and its small programs. */
public final class Toybox {
    private Toybox() {}

    public static void register(Android android, Registry registry, Shell shell, Runnable reboot) {
        android.files().mount("/proc", new ProcFiles(android, new CpuTimes(android)));
        registry.programs().add("sh", shell);
        BiConsumer<String, Command> programs =
                (name, program) -> registry.programs().add(name, complaining(program));
        new TestTool(android.files()).register(programs);
        new FileTools(android).register(programs);
        new ListingTools(android).register(programs);
        new ProcessTools(android).register(programs);
        new SystemTools(android, reboot).register(programs);
        new LaunchTools(registry, shell).register(programs);
        programs.accept("nohup", new Nohup(android, shell));
        PrintTools.register(programs);
        Filters.register(programs, android.files());
    }

    /** A native program answers a bad argument with a line, where Android's Java commands print a stack. */
    private static Command complaining(Command program) {
        return call -> {
            try {
                return program.run(call);
            } catch (IllegalArgumentException | DateTimeException e) {
                return call.fail(1, call.name() + ": " + e.getMessage());
            }
        };
    }
}
