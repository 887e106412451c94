package dev.pitwall.cli;

import dev.pitwall.adb.AdbServer;
import dev.pitwall.core.PitwallException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that every command takes. */
public final class CommonOptions {
    /** Whether risky calls are put to a person. */
    enum Approval {
        ASK,
        NEVER
    }

    @Option(
            names = {"-s", "--serial"},
            paramLabel = "SERIAL",
            description = "The device. Default: ANDROID_SERIAL, else the only one attached.")
    @Nullable
    String serial;

    @Option(names = "--demo", description = "Use the simulated head unit, which needs no adb.")
    boolean demo;

    @Option(
            names = "--adb",
            paramLabel = "FILE",
            description = "The adb program, to start a server with. Default: PITWALL_ADB, the PATH, the SDK.")
    @Nullable
    String adb;

    @Option(
            names = "--timeout-ms",
            paramLabel = "MS",
            description = "How long a device may take over one command. Default: 30000.")
    @Nullable
    Integer timeoutMs;

    @Option(
            names = "--allow",
            paramLabel = "TOOL",
            split = ",",
            description = "Approve these tools in advance. Dangerous calls are never covered.")
    List<String> allow = new ArrayList<>();

    @Option(names = "--approval", paramLabel = "ask|never", description = "never: deny risky calls without asking.")
    Approval approval = Approval.ASK;

    @Option(
            names = "--bench",
            description = "The device is on a bench: let models and scripts act even if it reports motion.")
    boolean bench;

    public Optional<String> serial() {
        return Optional.ofNullable(serial);
    }

    public boolean demo() {
        return demo;
    }

    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeoutMs).map(Duration::ofMillis);
    }

    public Duration timeoutOrDefault() {
        return timeout().orElse(AdbServer.DEFAULT_TIMEOUT);
    }

    public boolean mayAsk() {
        return approval == Approval.ASK;
    }

    /** Throws if the flags make no sense together. */
    void validate() {
        if (demo && serial != null) {
            throw PitwallException.invalid("--serial and --demo each choose a device. Give one of them.");
        }
        if (timeoutMs != null && timeoutMs < 1) {
            throw PitwallException.invalid("--timeout-ms must be at least 1.");
        }
    }
}
