package dev.pitwall.app;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.Lazy;
import dev.pitwall.core.Topic;
import dev.pitwall.device.DeviceController;
import dev.pitwall.mirror.Mirrors;
import dev.pitwall.mirror.UsualSources;
import dev.pitwall.mirror.VideoRecordings;
import dev.pitwall.mirror.picture.Ffmpeg;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.input.KeyboardTools;
import dev.pitwall.tools.input.TouchTools;
import dev.pitwall.tools.screen.RecordTool;
import dev.pitwall.tools.screen.ScreenTools;
import dev.pitwall.ui.mirror.MirrorOverlay;
import dev.pitwall.ui.mirror.MirrorUi;
import dev.pitwall.ui.shell.Workbench;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Displays, input and the live mirror. */
final class MirrorFeature implements Feature {
    private final Wiring wiring;
    private final Lazy<UsualSources> sources;
    private final Lazy<Mirrors> mirrors;
    private final Lazy<VideoRecordings> recordings;
    private final Topic<DeviceController> personInput = new Topic<>();

    private @Nullable MirrorOverlay overlay;

    MirrorFeature(Wiring wiring) {
        this.wiring = wiring;
        sources = new Lazy<>(() -> new UsualSources(wiring.settings(), wiring.environment(), Ffmpeg::problem));
        mirrors = new Lazy<>(() -> new Mirrors(sources.get()));
        recordings = new Lazy<>(() -> new VideoRecordings(mirrors.get(), wiring.leases()));
    }

    Mirrors mirrors() {
        return mirrors.get();
    }

    /** Names a device each time that a person touches it, scrolls it or types into it through the mirror. */
    Topic<DeviceController> personInput() {
        return personInput;
    }

    @Override
    public List<Tool<?, ?>> tools() {
        Tool<?, ?> record = RecordTool.of(recordings, new BackgroundRecorder(wiring, recordings));
        return Stream.of(
                        ScreenTools.all(mirrors, wiring.privacy()),
                        List.<Tool<?, ?>>of(record),
                        TouchTools.all(),
                        KeyboardTools.all())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void install(Workbench workbench) {
        MirrorUi.Services services =
                new MirrorUi.Services(mirrors.get(), sources.get(), recordings.get(), wiring.journal());
        overlay = MirrorUi.install(workbench, services, personInput::publish);
    }

    /** There once the window has been built, which includes the moment that any pane is first shown. */
    MirrorOverlay overlay() {
        return requireNonNull(overlay, "the mirror is not in a window");
    }

    @Override
    public void close() {
        recordings.ifMade().ifPresent(VideoRecordings::close);
        mirrors.ifMade().ifPresent(Mirrors::close);
    }
}
