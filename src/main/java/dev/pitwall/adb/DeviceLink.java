package dev.pitwall.adb;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The way to one device, across its reconnects. Each call asks the server for the transport id: a restarted server gives
 * old ids to other devices, so a remembered one could send a tap to the wrong unit.
 */
public final class DeviceLink {
    private static final Duration ONLINE_POLL = Duration.ofMillis(250);

    private final AdbServer server;
    private final String key;
    private final String serial;

    public DeviceLink(AdbServer server, AttachedDevice device) {
        this.server = server;
        this.key = device.key();
        this.serial = device.serial();
    }

    public AdbServer server() {
        return server;
    }

    public String key() {
        return key;
    }

    public String serial() {
        return serial;
    }

    /** The device as its server lists it now; empty while it is unplugged. */
    public Optional<AttachedDevice> attachment(Scope scope) {
        Predicate<AttachedDevice> isThis = device -> device.key().equals(key);
        return server.devices(isThis, scope).stream().filter(isThis).findFirst();
    }

    /** Waits through unplugging, reboots and server restarts; throws only when the scope ends. */
    public AttachedDevice awaitOnline(Scope scope) {
        while (true) {
            try {
                Optional<AttachedDevice> online = attachment(scope).filter(AttachedDevice::isOnline);
                if (online.isPresent()) {
                    return online.get();
                }
            } catch (PitwallException serverAway) {
                scope.check();
            }
            scope.sleep(ONLINE_POLL);
        }
    }

    /** Runs a command to its end, within the server's usual deadline. */
    public ShellResult run(Command command, Scope scope) {
        return run(command, server.timeout(), scope);
    }

    /** Runs a command that is known to need more, or less, than the usual deadline. */
    public ShellResult run(Command command, Duration timeout, Scope scope) {
        try (ShellStream shell = shell(command, scope.limitedTo(timeout))) {
            return shell.collect();
        }
    }

    /** What a command printed, provided that it exited with 0. */
    public String text(Command command, Scope scope) {
        return run(command, scope).orThrow().stdout();
    }

    /** Starts a command, with stdin, stdout, stderr and the exit code kept apart. It runs until the scope ends. */
    public ShellStream shell(Command command, Scope scope) {
        ShellStream shell =
                new ShellStream(command, open("shell,v2,raw:" + (command.isUnlogged() ? "sh" : command), scope));
        if (command.isUnlogged()) {
            shell.write((command + "\n").getBytes(UTF_8));
            shell.closeStdin();
        }
        return shell;
    }

    /** Starts a command as a plain byte stream, with stderr mixed in and no exit code. */
    public AdbSocket exec(Command command, Scope scope) {
        return open("exec:" + command, scope);
    }

    public FileSync sync() {
        return new FileSync(this);
    }

    /** Whether the device's adbd offers a feature, such as {@code ls_v2}; false while the device is away. */
    boolean hasFeature(String feature, Scope scope) {
        return attachment(scope)
                .filter(AttachedDevice::isOnline)
                .map(device -> server.query("host-transport-id:" + device.transportId() + ":features", scope))
                .filter(features -> List.of(features.strip().split(",")).contains(feature))
                .isPresent();
    }

    /** Opens any of the device's services, such as {@code localabstract:NAME} or {@code reboot:}. */
    public AdbSocket open(String service, Scope scope) {
        AttachedDevice device = attachment(scope)
                .orElseThrow(() -> new PitwallException(
                        ErrorCode.DEVICE_NOT_FOUND,
                        serial + " is no longer attached. Check its cable and power, or connect it again."));
        Optional<PitwallException> obstacle = device.obstacle();
        if (obstacle.isPresent()) {
            throw obstacle.get();
        }
        AdbSocket socket = server.connect(scope);
        Subscription deadline = socket.expectProgressWithin(server.timeout());
        try (deadline) {
            socket.request("host:transport-id:" + device.transportId());
            socket.request(service);
            return socket;
        } catch (AdbSocket.Refusal e) {
            socket.close();
            throw new PitwallException(
                    ErrorCode.ADB_DEVICE_CLOSED,
                    "adb could not open a stream to " + serial + ": " + e.getMessage()
                            + ". Check its cable and power, and that it runs Android 7 or later.",
                    e);
        } catch (IOException e) {
            socket.close();
            throw socket.explain(e);
        } catch (PitwallException e) {
            socket.close();
            throw e;
        }
    }
}
