package dev.pitwall.device.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WindowFocusTest {
    private static final String MEDIA = "com.example.media";

    @Test
    void theAppBehindAPopupMustAnswer() {
        assertThat(WindowFocus.parse(display(0, "PopupWindow:7c1", MEDIA, true)).answeringApp(0))
                .contains(MEDIA);
    }

    @Test
    void anAppThatHasNotYetAddedItsWindowMustAnswer() {
        assertThat(WindowFocus.parse(display(0, null, MEDIA, true) + display(2, "Cluster", "com.example.cluster", true))
                        .answeringApp(0))
                .contains(MEDIA);
    }

    @Test
    void nothingIsAskedOfASleepingDisplayOrOfOneThatTakesNoFocus() {
        WindowFocus focus = WindowFocus.parse(
                display(2, null, "com.example.cluster", true) + display(0, MEDIA + "/.Main", MEDIA, false));

        assertThat(focus.app(2)).contains("com.example.cluster");
        assertThat(focus.answeringApp(2)).isEmpty();
        assertThat(focus.answeringApp(0)).isEmpty();
    }

    @Test
    void thePresentReplacesTheStateAtTheLastAnr() {
        WindowFocus focus = WindowFocus.parse(display(0, "Launcher", "com.example.home", false)
                + display(0, "Application Not Responding: " + MEDIA, MEDIA, true));

        assertThat(focus.answeringApp(0)).contains(MEDIA);
        assertThat(focus.processInErrorDialog(0)).contains(MEDIA);
    }

    private static String display(int id, String window, String app, boolean awake) {
        return "  Display: mDisplayId=" + id + " rootTasks=3\n  mCurrentFocus="
                + (window == null ? "null" : "Window{5c1 u10 " + window + "}")
                + "\n  mFocusedApp=ActivityRecord{9a2 u10 " + app + "/.Main t12}\n    mAwake=" + awake
                + " mScreenOnEarly=true\n";
    }
}
