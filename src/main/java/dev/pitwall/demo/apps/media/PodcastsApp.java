package dev.pitwall.demo.apps.media;

import static dev.pitwall.demo.view.Controls.button;
import static dev.pitwall.demo.view.Controls.page;
import static dev.pitwall.demo.view.Views.column;
import static dev.pitwall.demo.view.Views.icon;
import static dev.pitwall.demo.view.Views.progress;
import static dev.pitwall.demo.view.Views.row;
import static dev.pitwall.demo.view.Views.spacer;
import static dev.pitwall.demo.view.Views.text;

import dev.pitwall.demo.view.Emphasis;
import dev.pitwall.demo.view.View;
import dev.pitwall.demo.view.graphics.Icon;
import dev.pitwall.demo.view.graphics.Ink;
import dev.pitwall.demo.view.graphics.Type;
import dev.pitwall.demo.window.app.Activity;
import dev.pitwall.demo.window.app.App;
import dev.pitwall.demo.window.app.AppContext;
import dev.pitwall.demo.window.app.AppInfo;

/** Plays one episode, on a screen that never goes idle. Its bug is there: skipping runs past the last chapter. */
public final class PodcastsApp implements App {
    public static final AppInfo INFO = AppInfo.of(
                    "com.example.podcasts", ".PodcastsActivity", "Podcasts", PodcastsApp::new)
            .withIcon(Icon.VOLUME, 0x9A5CF5);

    private static final String EPISODE = "The long way round";

    private final AppContext context;

    private PodcastsApp(AppContext context) {
        this.context = context;
    }

    @Override
    public View view() {
        return episode(
                text("42 min", Type.BODY.in(Ink.MUTED).centered()),
                row(spacer(), button(Icon.PLAY, "Play episode", Emphasis.PRIMARY, this::play), spacer()));
    }

    private void play() {
        context.task().open(Activity.named(".PlayerActivity", this::player));
    }

    /** Its button is far from where Play was, so that a second blind tap does not find the bug. */
    private View player() {
        View body = episode(
                progress(0.35, Ink.ACCENT).running(),
                row(spacer(), button(Icon.NEXT, "Skip chapter", Emphasis.NORMAL, this::skip)));
        return page("Now playing", context.task()::back, body);
    }

    private static View episode(View status, View buttons) {
        return column(
                        spacer(),
                        icon(Icon.VOLUME, 96, Ink.ACCENT),
                        text(EPISODE, Type.HEADLINE.centered()),
                        status,
                        buttons,
                        spacer())
                .gap(28)
                .padding(80, 24)
                .card();
    }

    private void skip() {
        if (context.hasBugs()) {
            context.process()
                    .crash(
                            "java.lang.IndexOutOfBoundsException: Index 1 out of bounds for length 1",
                            "java.util.ArrayList.get(ArrayList.java:434)",
                            "com.example.podcasts.player.Chapters.next(Chapters.java:27)",
                            "com.example.podcasts.PlayerActivity.onSkipClicked(PlayerActivity.java:64)");
            return;
        }
        context.host().toast("This is the last chapter");
    }
}
