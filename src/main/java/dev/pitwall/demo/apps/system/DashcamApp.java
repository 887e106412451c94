package dev.pitwall.demo.apps.system;

import static dev.pitwall.demo.view.Controls.button;
import static dev.pitwall.demo.view.Controls.toggle;
import static dev.pitwall.demo.view.Views.column;
import static dev.pitwall.demo.view.Views.icon;
import static dev.pitwall.demo.view.Views.row;
import static dev.pitwall.demo.view.Views.spacer;
import static dev.pitwall.demo.view.Views.text;

import dev.pitwall.demo.view.Emphasis;
import dev.pitwall.demo.view.View;
import dev.pitwall.demo.view.graphics.Icon;
import dev.pitwall.demo.view.graphics.Ink;
import dev.pitwall.demo.view.graphics.Type;
import dev.pitwall.demo.window.app.App;
import dev.pitwall.demo.window.app.AppContext;
import dev.pitwall.demo.window.app.AppInfo;

/** A car maker's persistent app, whose state outlasts a force-stop. Its bug: keeping a clip needs a card. */
public final class DashcamApp implements App {
    public static final AppInfo INFO = AppInfo.of("com.example.dashcam", ".DashcamActivity", "Dashcam", DashcamApp::new)
            .withIcon(Icon.VIDEO, 0xE5484D);

    private final AppContext context;
    private boolean nightVision;

    private DashcamApp(AppContext context) {
        this.context = context;
    }

    @Override
    public View view() {
        return column(
                        spacer(),
                        icon(Icon.VIDEO, 96, Ink.ACCENT),
                        text("Recording", Type.HEADLINE.centered()),
                        toggle("Night vision", nightVision, on -> nightVision = on),
                        row(spacer(), button(Icon.HEART, "Keep clip", Emphasis.PRIMARY, this::keepClip), spacer()),
                        spacer())
                .gap(28)
                .padding(80, 24)
                .card();
    }

    private void keepClip() {
        if (context.hasBugs()) {
            context.process()
                    .crash(
                            "java.lang.IllegalStateException: No card is mounted",
                            "com.example.dashcam.store.ClipStore.keep(ClipStore.java:88)",
                            "com.example.dashcam.DashcamActivity.onKeepClicked(DashcamActivity.java:41)");
            return;
        }
        context.host().toast("Insert a card to keep clips");
    }
}
