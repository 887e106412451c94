package dev.pitwall.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.adb.AdbServer;
import dev.pitwall.core.Scope;
import dev.pitwall.demo.DemoUnit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A real adb server of the test's own, on a reserved port. Tests that start one skip where adb is not installed. */
public final class AdbServerProcess implements AutoCloseable {
    private final Path adb = Programs.require("adb");
    private final Path home;
    private final ReservedPort port = ReservedPort.forAServer();
    /** adb keeps calling a device that has gone, so its port must not pass to another process. */
    private final List<ReservedPort> devicePorts = new CopyOnWriteArrayList<>();

    private Process process;

    /** {@code home} is a scratch folder for adb's keys. */
    public AdbServerProcess(Path home) {
        this.home = home;
        start();
    }

    public int port() {
        return port.number();
    }

    public AdbServer server() {
        return AdbServer.onLoopback(port(), AdbServer.DEFAULT_TIMEOUT);
    }

    /** Has a unit listen as a network device, and gives its port. */
    public int serve(DemoUnit unit) throws IOException {
        ReservedPort devicePort = ReservedPort.forAServer();
        devicePorts.add(devicePort);
        return unit.serveAsDevice(devicePort.number());
    }

    public String connect(DemoUnit unit) throws IOException {
        return connect(serve(unit));
    }

    /** Connects a device that listens on loopback, waits until it is online, and gives its serial. */
    public String connect(int devicePort) {
        String serial = "127.0.0.1:" + devicePort;
        assertThat(server().query("host:connect:" + serial, Scope.untilCancelled()))
                .contains("connected to");
        Eventually.until(() -> server().devices(Scope.untilCancelled()).stream()
                .anyMatch(device -> device.serial().equals(serial) && device.isOnline()));
        return serial;
    }

    /** adb's own client, aimed at this server. */
    public ProcessBuilder client(String... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(adb.toString(), "-P", "" + port()), Stream.of(arguments))
                        .toList());
        builder.environment().putAll(quiet(home));
        return builder;
    }

    /** Keeps a server from looking for emulators and network devices that are not the test's. */
    public static Map<String, String> quiet(Path home) {
        return Map.of(
                "HOME",
                home.toString(),
                "ADB_EMU",
                "0",
                "ADB_MDNS",
                "0",
                "ADB_USB",
                "0",
                "ADB_LOCAL_TRANSPORT_MAX_PORT",
                "0");
    }

    public void restart() {
        stop();
        start();
    }

    @Override
    public void close() {
        stop();
        port.close();
        devicePorts.forEach(ReservedPort::close);
    }

    private void stop() {
        Eventually.exitCode(process.destroyForcibly());
    }

    private void start() {
        try {
            process = client("server", "nodaemon")
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Eventually.holds(() -> assertThat(server().query("host:version", Scope.untilCancelled()))
                .isNotEmpty());
    }
}
