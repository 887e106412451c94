package dev.pitwall.tools;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.adb.Command;
import dev.pitwall.adb.DeviceLink;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Scope;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OldAndroidTest {
    private final Scope scope = Scope.within(Duration.ofMinutes(1));

    @ParameterizedTest
    @CsvSource({"'', 23", "'shell_v2,cmd', 25"})
    void aDeviceBelowAndroid8IsRefusedBeforeAnyCommand(String features, String apiLevel) throws IOException {
        try (ScriptedAdbServer server = serving(features, apiLevel)) {
            DeviceLink link = server.devices().select(null, scope).link();

            assertFails(ErrorCode.UNSUPPORTED, () -> link.run(Command.of("id"), scope))
                    .contains("API level " + apiLevel, "Android 8");
            assertFails(ErrorCode.UNSUPPORTED, () -> link.sync().stat("/sdcard", scope));
            assertThat(server.shellLines()).isEmpty();
        }
    }

    /** A relay between the server and the device may leave features out. */
    @ParameterizedTest
    @CsvSource({"shell_v2, 26", "shell_v2, ''"})
    void missingFeaturesAloneRefuseNothing(String features, String apiLevel) throws IOException {
        try (ScriptedAdbServer server = serving(features, apiLevel)) {
            server.devices().select(null, scope).link().run(Command.of("id"), scope);

            assertThat(server.shellLines()).containsExactly("id");
        }
    }

    private static ScriptedAdbServer serving(String features, String apiLevel) throws IOException {
        return new ScriptedAdbServer(service -> switch (service) {
            case "host-transport-id:7:features" -> features;
            case "shell:getprop ro.build.version.sdk" -> apiLevel + "\r\n";
            default -> "unit device transport_id:7\n";
        });
    }
}
