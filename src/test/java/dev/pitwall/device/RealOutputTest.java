package dev.pitwall.device;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.device.apps.AppDetails;
import dev.pitwall.device.apps.Launch;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.elements.Anchor;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.system.SystemProperties;
import dev.pitwall.device.uiautomator.UiTreeParser;
import dev.pitwall.testing.DeviceOutput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RealOutputTest {
    @ParameterizedTest
    @ValueSource(strings = {"equalizer", "korean", "launcher", "map-screen"})
    void readsAUiTreeAndFindsItsElements(String name) {
        String file = "uiautomator/" + name + ".xml";
        JsonNode expected = DeviceOutput.expected(file);
        UiTree tree = UiTreeParser.parse(DeviceOutput.text(file), 0);

        assertThat(tree.elements()).hasSize(expected.get("nodes").asInt());
        assertThat(new Selector(expected.at("/find/text").asText(), null, null, null)
                        .find(tree)
                        .bounds()
                        .centre())
                .isEqualTo(new Point(
                        expected.at("/find/x").asInt(), expected.at("/find/y").asInt()));
        assertThat(tree.elements())
                .filteredOn(element ->
                        !element.label().isEmpty() && !element.bounds().isEmpty())
                .isNotEmpty()
                .allSatisfy(element -> assertThat(Anchor.among(List.of(element), tree)
                                .orElseThrow()
                                .selector()
                                .find(tree))
                        .isEqualTo(element));
    }

    @ParameterizedTest
    @CsvSource({"cold, ok, COLD", "hot-with-warning, ok, HOT"})
    void readsATimedLaunch(String name, String status, String state) {
        String file = "am-start/" + name + ".txt";
        assertThat(Launch.parse(DeviceOutput.text(file)))
                .extracting(Launch::status, Launch::launchState, Launch::totalTimeMs)
                .containsExactly(
                        status,
                        state,
                        DeviceOutput.expected(file).get("total_time_ms").asLong());
    }

    @ParameterizedTest
    @CsvSource({"already-on-top, ok", "ok-without-total-time, ok", "timeout, timeout"})
    void aLaunchThatWasNotTimedHasNoTime(String name, String status) {
        assertThat(Launch.parse(DeviceOutput.text("am-start/" + name + ".txt")))
                .extracting(Launch::status, Launch::totalTimeMs)
                .containsExactly(status, null);
    }

    @Test
    void readsAPackagesDetailsForItsUserAlone() {
        String dump = DeviceOutput.text("package/launcher-block-android13.txt");
        PackageName app = new PackageName("com.android.launcher3");
        AppDetails details = AppDetails.parse(dump, app, 0).orElseThrow();

        assertThat(details)
                .extracting(
                        AppDetails::versionName, AppDetails::versionCode, AppDetails::debuggable, AppDetails::hidden)
                .containsExactly("13", 33L, false, false);
        assertThat(details.permissions())
                .filteredOn(AppDetails.Permission::granted)
                .extracting(AppDetails.Permission::name)
                .containsExactly("android.permission.POST_NOTIFICATIONS");
        assertThat(details.permissions()).hasSize(5);
        assertThat(AppDetails.parse(dump, app, 10)).isEmpty();
    }

    @Test
    void readsProperties() {
        assertThat(SystemProperties.parse(DeviceOutput.text("getprop/mediatek-android13.txt"))
                        .apiLevel())
                .contains(33);
    }
}
