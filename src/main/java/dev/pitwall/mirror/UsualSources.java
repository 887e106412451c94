package dev.pitwall.mirror;

import dev.pitwall.device.DeviceController;
import dev.pitwall.mirror.scrcpy.ScrcpyInstall;
import dev.pitwall.mirror.scrcpy.ScrcpySource;
import dev.pitwall.mirror.source.ScreenrecordSource;
import dev.pitwall.mirror.source.ScreenshotSource;
import dev.pitwall.mirror.source.Source;
import dev.pitwall.mirror.source.VideoSource;
import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The sources that this machine and the user's settings allow, best first. */
public final class UsualSources implements Function<DeviceController, List<Source>> {
    /** The best source that may be used. */
    public static final Setting<Source.Kind> BEST =
            Setting.choice("mirror.source", Source.Kind.SCRCPY).orVariables("PITWALL_MIRROR_SOURCE");

    public static final int MAX_MEGABITS = 100;
    public static final Setting<Integer> MEGABITS = Setting.number("mirror.megabits", 8, 1, MAX_MEGABITS);

    private final Settings settings;
    private final Map<String, String> environment;
    private final Supplier<Optional<String>> decoderProblem;

    public UsualSources(Settings settings, Map<String, String> environment, Supplier<Optional<String>> decoderProblem) {
        this.settings = settings;
        this.environment = environment;
        this.decoderProblem = decoderProblem;
    }

    @Override
    public List<Source> apply(DeviceController device) {
        int bitRate = settings.get(MEGABITS) * 1_000_000;
        return List.of(
                video(new ScrcpySource(device, this::scrcpyServer, bitRate), device),
                video(new ScreenrecordSource(device.screen(), bitRate, ScreenrecordSource.TIME_LIMIT), device),
                new ScreenshotSource(device));
    }

    public Path scrcpyServer() {
        return ScrcpyInstall.locate(settings.get(ScrcpyInstall.SERVER), environment);
    }

    /** The reason that is given for passing over a source better than {@code best}. */
    public static String asked(Source.Kind best) {
        return "The settings ask for " + best.label() + ".";
    }

    private Source video(VideoSource source, DeviceController device) {
        Source.Kind best = settings.get(BEST);
        return new EncoderFallback(
                source,
                device.system(),
                settings,
                best.compareTo(source.kind()) > 0 ? () -> Optional.of(asked(best)) : decoderProblem);
    }
}
