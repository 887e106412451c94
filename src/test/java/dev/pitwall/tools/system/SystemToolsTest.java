package dev.pitwall.tools.system;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Scope;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.device.DeviceController;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.ReservedPort;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.OnDemoUnit;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SystemToolsTest extends OnDemoUnit {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyVolumeLevelIsReachedOnACarAndOnAPhone(boolean car) {
        bench.unit().faults().set(Fault.NOT_AUTOMOTIVE, !car);
        JsonNode now = call("volume", "{'action': 'get'}");
        assertThat(now.has("car_group")).isEqualTo(car);

        for (int level = now.get("max").asInt(); level > 0; level -= 2) {
            call("volume", "{'action': 'set', 'level': %d}", level);
            assertThat(bench.unit().android().audio().level(3)).isEqualTo(level);
        }
        assertThat(call("volume", "{'action': 'up'}").get("level").asInt()).isEqualTo(2);
        call("volume", "{'action': 'mute'}");
        call("volume", "{'action': 'mute'}");
        assertThat(bench.unit().android().audio().isMuted(3)).isTrue();
        call("volume", "{'action': 'unmute'}");
        assertThat(bench.unit().android().audio().volume(3)).isEqualTo(2);
        assertFails(ErrorCode.ARGS_INVALID, () -> call("volume", "{'action': 'set', 'level': 99}"))
                .contains("0 to 15");
    }

    @Test
    void aPhotoIsFoundWhereTheCameraSavedIt() {
        String path =
                call("camera", "{'action': 'take_photo'}").get("device_path").asText();

        assertThat(path).matches(".*/DCIM/Camera/IMG_.*\\.jpg");
        assertThat(call("file", "{'operation': 'pull', 'device_path': '%s'}", path)
                        .get("bytes")
                        .asLong())
                .isPositive();
    }

    @Test
    void twinsAreToldApartInTheJournalAndTheLedger(@TempDir Path other) {
        try (Bench twins = Bench.demo(
                other, DemoOptions.defaults().withSerial("IVI (bench 2) [A]").withFaults(Fault.SHARED_SERIAL))) {
            JsonNode listed = twins.call("list_devices", "{}").get("devices");
            assertThat(listed)
                    .extracting(device -> device.get("serial").asText())
                    .containsExactly("IVI (bench 2) [A]", "IVI (bench 2) [A]");
            assertFails(
                    ErrorCode.DEVICE_AMBIGUOUS, () -> twins.call("list_packages", "{'serial': 'IVI (bench 2) [A]'}"));

            String first = "'serial': 'transport_id:" + listed.at("/0/transport_id") + "'";
            String second = "'serial': 'transport_id:" + listed.at("/1/transport_id") + "'";
            twins.call("volume", "{'action': 'down', " + first + "}");

            assertThat(twins.call("operation_ledger", "{'command': 'list', " + second + "}")
                            .get("operations"))
                    .isEmpty();
            assertFails(
                    ErrorCode.ARGS_INVALID,
                    () -> twins.call("operation_ledger", "{'command': 'rollback', 'id': 1, " + second + "}"));
            twins.call("operation_ledger", "{'command': 'rollback', 'id': 1, " + first + "}");
            assertThat(twins.unit().android().audio().level(3)).isEqualTo(7);
        }
    }

    @Test
    void rootRemountAndRebootWaitForTheDevice(@TempDir Path other) {
        try (Bench own = Bench.demo(other)) {
            assertFails(ErrorCode.DEVICE_REFUSED, () -> own.call("adb_root", "{'action': 'remount'}"))
                    .contains("root");
            JsonNode rooted = own.call("adb_root", "{'action': 'root'}");
            assertThat(own.call("adb_root", "{'action': 'remount'}")
                            .get("message")
                            .asText())
                    .containsIgnoringCase("succeeded");
            own.call("operation_ledger", "{'command': 'rollback', 'id': " + rooted.get("operation_id") + "}");
            assertThat(own.device().adbd().isRoot(own.scope())).isFalse();

            String boot =
                    own.unit().shell("cat /proc/sys/kernel/random/boot_id").stdout();
            DeviceController device = own.device();
            assertThat(device.system().apiLevel(own.scope())).isEqualTo(34);
            own.unit().registry().programs().add("getprop", call -> call.succeed("[ro.build.version.sdk]: [29]"));
            own.call("reboot", "{}");
            device.link().awaitOnline(Scope.within(Duration.ofMinutes(1)));
            assertThat(device.system().apiLevel(own.scope()))
                    .as("of a unit that was flashed meanwhile")
                    .isEqualTo(29);
            assertThat(own.unit().shell("cat /proc/sys/kernel/random/boot_id").stdout())
                    .isNotEqualTo(boot);
            assertThat(own.call("enable_wireless_debugging", "{}")
                            .get("address")
                            .asText())
                    .matches("[\\d.]+:5555");
        }
    }

    @Test
    void connectsAndDisconnectsThroughARealAdbServer(@TempDir Path other) {
        try (Bench real = Bench.throughAdb(other, DemoOptions.defaults().withUserBuild(true))) {
            String address = "{'address': '" + real.device().serial() + "'}";
            assertFails(ErrorCode.DEVICE_REFUSED, () -> real.call("adb_root", "{'action': 'root'}"))
                    .contains("production builds");
            assertFails(
                    ErrorCode.APPROVAL_REQUIRED,
                    () -> real.call(real.session(MODEL, Approver.NOBODY), "disconnect_network", address));

            real.call("disconnect_network", "{}");
            Eventually.until(
                    () -> real.call("list_devices", "{}").get("devices").isEmpty());
            assertThat(real.call("connect_network", address).get("state").asText())
                    .isEqualTo("device");

            String closed = "127.0.0.1:" + ReservedPort.refusing();
            assertFails(ErrorCode.CONNECT_FAILED, () -> real.call("connect_network", "{'address': '" + closed + "'}"))
                    .contains(closed);
            assertFails(
                    ErrorCode.CONNECT_FAILED,
                    () -> real.call("pair_network", "{'address': '" + closed + "', 'code': 246810}"));
            assertThat(real.wiring().core().journal().after(0, 1).toString())
                    .contains("pair_network")
                    .doesNotContain("246810");
        }
    }
}
