package dev.pitwall.device.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.testing.DeviceOutput;
import org.junit.jupiter.api.Test;

class DisplayParserTest {
    @Test
    void readsARealDeviceWhoseOverrideStillSaysOn() {
        assertThat(DisplayParser.parse(DeviceOutput.text("display/mediatek-android13.txt")))
                .containsExactly(new Display(0, "0", "Built-in Screen", 480, 800, false));
    }

    @Test
    void takesTheRotatedSizeAndGivesAVirtualDisplayNoPhysicalId() {
        String dump = """
                  mDisplayId=0
                  mBaseDisplayInfo=DisplayInfo{"Main, displayId 0", uniqueId "local:4619827259835644672", app 1920 x 720, real 1920 x 720, state ON}
                  mOverrideDisplayInfo=DisplayInfo{"Main, displayId 0", uniqueId "local:4619827259835644672", app 720 x 1824, real 720 x 1920, state OFF}
                  mDisplayId=3
                  mBaseDisplayInfo=DisplayInfo{"Cluster", uniqueId "virtual:com.android.car,1000,Cluster,0", app 800 x 480, real 800 x 480, state ON}
                  mOverrideDisplayInfo=null
                """.replace("\n", "\r\n");

        assertThat(DisplayParser.parse(dump))
                .containsExactly(
                        new Display(0, "4619827259835644672", "Main", 720, 1920, true),
                        new Display(3, null, "Cluster", 800, 480, true));
    }

    @Test
    void onlyAVisibleSecureWindowOnThatDisplayCounts() {
        String window =
                "  Window #%d Window{1f u10 %s}:\n    mDisplayId=%d\n      fl=LAYOUT_IN_SCREEN %s\n    isVisible=%b\n";
        String dump = window.formatted(0, "Hidden", 0, "SECURE", false)
                + window.formatted(1, "Plain", 0, "SPLIT_TOUCH", true)
                + window.formatted(2, "a.b/a.b.Pin", 2, "SECURE SPLIT_TOUCH", true);

        assertThat(VisibleWindows.secure(dump, 0)).isEmpty();
        assertThat(VisibleWindows.secure(dump, 2)).contains("a.b/a.b.Pin");
    }
}
