package dev.pitwall.device.apps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.tools.OnDemoUnit;
import org.junit.jupiter.api.Test;

class LaunchNoticeTest extends OnDemoUnit {
    private static final String PERMISSIONS =
            "com.android.permissioncontroller/.permission.ui.GrantPermissionsActivity";
    private static final String BLOCKER = "com.android.systemui/.car.activity.ActivityBlockingActivity";

    @Test
    void aLaunchNamesWhatAndroidPutInFrontOfTheApp() {
        assertThat(noticeWhen(focus(0, PERMISSIONS))).contains("a permission dialog", "device_policy");
        assertThat(noticeWhen(focus(2, "Cluster") + focus(0, BLOCKER))).contains("activity blocker", "vehicle_set");
    }

    @Test
    void whatIsOnAnotherDisplayOrWasThereAtTheLastAnrIsNotInFront() {
        assertThat(noticeWhen(focus(0, "com.example.radio/.RadioActivity") + focus(2, BLOCKER)))
                .isEmpty();
        assertThat(noticeWhen(focus(0, PERMISSIONS) + "Display: mDisplayId=0\n  mCurrentFocus=null\n"))
                .isEmpty();
    }

    private static String noticeWhen(String windowDump) {
        bench.unit().registry().dumps().add("window", call -> call.succeed(windowDump));
        return call("launch_app", "{'package': 'com.example.radio'}")
                .path("notice")
                .asText();
    }

    private static String focus(int display, String title) {
        return "Display: mDisplayId=" + display + "\n  mCurrentFocus=Window{5e1f u10 " + title + "}\n";
    }
}
