package dev.pitwall.adb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.strings;

import org.junit.jupiter.api.Test;

class DeviceListParserTest {
    @Test
    void readsEveryShapeOfLine() {
        String listing = """
                adb-1A2B (2)._adb-tls-connect._tcp device product:car model:Head_Unit device:hu transport_id:7
                0123456789ABCDEF       unauthorized usb:1-4.2 transport_id:8
                R58M                   no permissions (user in plugdev group; are your udev rules wrong?); see [link] usb:3-1 transport_id:9
                (no serial number)     offline 2-1 transport_id:10
                """;
        String wireless = "adb-1A2B (2)._adb-tls-connect._tcp";
        assertThat(DeviceListParser.parse(listing))
                .containsExactly(
                        new AttachedDevice(wireless, wireless, "device", null, "car", "Head_Unit", 7),
                        new AttachedDevice(
                                "0123456789ABCDEF", "0123456789ABCDEF", "unauthorized", "1-4.2", null, null, 8),
                        new AttachedDevice("R58M", "R58M", "no permissions", "3-1", null, null, 9),
                        new AttachedDevice(
                                "(no serial number)", "(no serial number)", "offline", "2-1", null, null, 10));
    }

    @Test
    void twinsAreKeyedByPortButAnOldConnectionIsNoTwin() {
        AdbServer server = AdbServer.onLoopback(1, AdbServer.DEFAULT_TIMEOUT);
        assertThat(server.keyed("A offline usb:1-1 transport_id:1\nA device usb:1-1 transport_id:2"))
                .containsExactly(new AttachedDevice("A", "A", "device", "1-1", null, null, 2));
        assertThat(server.keyed("A device usb:1-1 transport_id:2\nA device usb:1-2 transport_id:3"))
                .extracting(AttachedDevice::key)
                .containsExactly("A@usb:1-1", "A@usb:1-2");
    }

    @Test
    void anySerialIsKeptByteForByte() {
        qt().withFixedSeed(2)
                .forAll(strings()
                        .betweenCodePoints(' ', '~')
                        .ofLengthBetween(0, 30)
                        .map(text -> "[" + text + " device x]"))
                .checkAssert(serial -> assertThat(
                                DeviceListParser.parse(serial + "   device usb:1-1 model:M transport_id:3"))
                        .extracting(AttachedDevice::serial)
                        .containsExactly(serial));
    }
}
