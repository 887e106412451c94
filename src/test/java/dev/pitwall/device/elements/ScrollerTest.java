package dev.pitwall.device.elements;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.device.input.Point;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scrolling without scrcpy: by a wheel on Android 15, and by a drag before. */
class ScrollerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {14, 15})
    void aListMovesAndASliderDoesNot(int android) {
        try (Bench bench = Bench.demo(folder, DemoOptions.defaults().withAndroidVersion(android))) {
            bench.call("launch_app", "{'package': 'com.example.media'}");
            bench.call("find_and_tap", "{'text': 'Library'}");
            Element list = find(bench, "albums");
            scroll(bench, list.bounds().centre());
            Eventually.holds(() -> assertThat(find(bench, "albums")).isNotEqualTo(list));

            bench.call("launch_app", "{'package': 'com.android.car.settings'}");
            bench.call("find_and_tap", "{'text': 'Display'}");
            Bounds slider = find(bench, "brightness").bounds();
            scroll(bench, new Point(slider.left() + 30, slider.centre().y()));

            assertThat(bench.unit().shell("logcat -d").stdout().lines().filter(line -> line.contains("ACTION_DOWN")))
                    .as("two taps, and a drag of the list where there is no wheel")
                    .hasSize(android == 15 ? 2 : 3);
        }
    }

    @Test
    void aScreenThatCannotBeReadIsNotDragged() {
        try (Bench bench = Bench.demo(folder)) {
            bench.unit().faults().enable(Fault.UI_NULL_ROOT);

            assertFails(ErrorCode.UI_UNAVAILABLE, () -> scroll(bench, new Point(900, 400)))
                    .contains("Nothing was scrolled");
        }
    }

    @Test
    void aDragStartsClearOfSliders() {
        Element slider = element("android.widget.SeekBar", new Bounds(100, 760, 1000, 840));
        Element list = element("androidx.recyclerview.widget.RecyclerView", new Bounds(0, 0, 1000, 1000), slider);

        assertThat(new ScrollArea(list).safeStart(new Point(500, 790), List.of(slider), any -> true))
                .contains(new Point(500, 718));
        assertThat(slider.bounds().contains(new ScrollArea(list).forward().from()))
                .isFalse();
        assertThat(new ScrollArea(list).isHarmless()).isTrue();
        assertThat(new ScrollArea(element("android.widget.NumberPicker", list.bounds())).isHarmless())
                .isFalse();
        assertThat(new ScrollArea(element("android.widget.ScrollView", slider.bounds(), slider)).isHarmless())
                .isFalse();
    }

    private static Element element(String className, Bounds bounds, Element... children) {
        return new Element("", "", "", className, "app", Set.of(Element.Trait.SCROLLABLE), bounds, List.of(children));
    }

    private static void scroll(Bench bench, Point at) {
        bench.call("scroll", "{'x': %d, 'y': %d, 'down': 2}".formatted(at.x(), at.y()));
    }

    private static Element find(Bench bench, String id) {
        return bench.device().elements().dump(0, bench.scope()).elements().stream()
                .filter(element -> element.shortId().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
