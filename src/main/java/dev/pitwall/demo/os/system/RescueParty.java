package dev.pitwall.demo.os.system;

import dev.pitwall.demo.os.Build;
import dev.pitwall.demo.os.Listeners;
import dev.pitwall.demo.os.Settings;
import dev.pitwall.demo.os.log.Priority;
import dev.pitwall.demo.os.process.Exit;
import dev.pitwall.demo.os.process.ExitReason;
import dev.pitwall.demo.os.process.Processes;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Answers a crash loop of a persistent app or of the system server with ever harsher steps. Android switches it off on
 * a userdebug build with a USB host; this unit is reached over TCP, so it is always on. Its windows are never scaled.
 */
public final class RescueParty {
    /** As the log names them. */
    public enum Level {
        NONE,
        SCOPED_DEVICE_CONFIG_RESET,
        ALL_DEVICE_CONFIG_RESET,
        RESET_SETTINGS_UNTRUSTED_DEFAULTS,
        RESET_SETTINGS_UNTRUSTED_CHANGES,
        RESET_SETTINGS_TRUSTED_DEFAULTS,
        WARM_REBOOT,
        FACTORY_RESET;

        boolean resetsSettings() {
            return name().startsWith("RESET_SETTINGS");
        }
    }

    private static final String SYSTEM_SERVER = "system_server";
    private static final int TRIGGER_COUNT = 5;
    private static final Duration CRASH_WINDOW = Duration.ofMinutes(1);
    private static final Duration RESTART_WINDOW = Duration.ofMinutes(10);
    private static final Duration ESCALATION_WINDOW = Duration.ofHours(1);
    private static final List<Level> LEVELS = List.of(
            Level.RESET_SETTINGS_UNTRUSTED_DEFAULTS,
            Level.RESET_SETTINGS_UNTRUSTED_CHANGES,
            Level.RESET_SETTINGS_TRUSTED_DEFAULTS,
            Level.WARM_REBOOT,
            Level.FACTORY_RESET);
    private static final List<Level> LEVELS_FROM_15 = List.of(
            Level.SCOPED_DEVICE_CONFIG_RESET,
            Level.ALL_DEVICE_CONFIG_RESET,
            Level.WARM_REBOOT,
            Level.RESET_SETTINGS_UNTRUSTED_DEFAULTS,
            Level.RESET_SETTINGS_UNTRUSTED_CHANGES,
            Level.RESET_SETTINGS_TRUSTED_DEFAULTS,
            Level.FACTORY_RESET);

    private final boolean from15;
    private final Processes processes;
    private final Settings settings;
    private final Map<String, Deque<Long>> failures = new HashMap<>();
    private final Map<String, Deque<Long>> rescues = new HashMap<>();
    private final Listeners<Level> listeners = new Listeners<>();
    private Level level = Level.NONE;

    RescueParty(Build build, Processes processes, Settings settings) {
        this.from15 = build.release() >= 15;
        this.processes = processes;
        this.settings = settings;
        processes.onExit(this::onExit);
    }

    /** The latest step that it took, through reboots too. */
    public synchronized Level level() {
        return level;
    }

    /** Hears of each step. The listener must not block. */
    void onRescue(Consumer<Level> listener) {
        listeners.add(listener);
    }

    /** A reboot forgets the failures, but not how far each rescue has come. */
    synchronized void forgetFailures() {
        failures.clear();
    }

    /** The system server has started: the start at boot counts too. */
    synchronized void noteSystemServerStart() {
        if (note(failures, SYSTEM_SERVER, RESTART_WINDOW) < TRIGGER_COUNT) {
            return;
        }
        int attempt = note(rescues, SYSTEM_SERVER, ESCALATION_WINDOW);
        if (from15) {
            // It has no package to reset the flags of, and from here on each restart takes the next step.
            attempt++;
        } else {
            failures.remove(SYSTEM_SERVER);
        }
        rescue(levelOf(attempt), "");
    }

    /** An ANR of a persistent app is not counted. */
    private synchronized void onExit(Exit exit) {
        String name = exit.process().name();
        boolean crashed = exit.reason() == ExitReason.CRASH || exit.reason() == ExitReason.NATIVE_CRASH;
        if (!crashed || !processes.isPersistent(exit.process()) || note(failures, name, CRASH_WINDOW) < TRIGGER_COUNT) {
            return;
        }
        failures.remove(name);
        Level next = levelOf(note(rescues, name, ESCALATION_WINDOW));
        boolean drastic = next.resetsSettings() || next == Level.FACTORY_RESET;
        if (!from15 || !drastic || name.equals("com.android.systemui")) {
            rescue(next, " for package " + name);
        }
    }

    private Level levelOf(int attempt) {
        List<Level> levels = from15 ? LEVELS_FROM_15 : LEVELS;
        return levels.get(Math.min(attempt, levels.size()) - 1);
    }

    private void rescue(Level next, String subject) {
        level = next;
        processes.systemLog(Priority.WARN, "RescueParty", "Attempting rescue level " + next);
        if (next.resetsSettings()) {
            settings.resetGlobalAndSecure();
        }
        processes.systemLog(Priority.DEBUG, "PackageManager", "Finished rescue level " + next + subject);
        listeners.tell(next);
    }

    /** Adds the present to a history, and returns how many of its entries are within the window. */
    private static int note(Map<String, Deque<Long>> histories, String name, Duration window) {
        long now = System.nanoTime();
        Deque<Long> history = histories.computeIfAbsent(name, unused -> new ArrayDeque<>());
        history.removeIf(then -> now - then > window.toNanos());
        history.add(now);
        return history.size();
    }
}
