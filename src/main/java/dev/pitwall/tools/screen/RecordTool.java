package dev.pitwall.tools.screen;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.mirror.VideoRecordings;
import dev.pitwall.mirror.mp4.VideoFile;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Help;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.schema.Arg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code screen_record}. */
public final class RecordTool {
    public static final String NAME = "screen_record";

    static final int MAX_MS = 24 * 60 * 60 * 1000;
    /** A recording that nobody is watching over must not fill the disk because its stop was forgotten. */
    private static final int UNATTENDED_MS = 60 * 60 * 1000;

    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(30);

    private final Supplier<VideoRecordings> recordings;
    private final Background background;

    /** Starts or stops a recording. */
    public record ScreenRecord(
            @Arg("What to do.") Action action,

            @Arg("Where to save the MP4; by default a new file in the output folder.") @Nullable
            Path path,

            @Arg(value = "For start: record this long, and return the finished video.", min = 1, max = MAX_MS) @Nullable
            Integer durationMs,

            @Arg(value = Help.DISPLAY, orElse = "0", min = 0)
            int display)
            implements Request<Video> {
        public ScreenRecord {
            if (path != null && !path.toString().toLowerCase(Locale.ROOT).endsWith(".mp4")) {
                throw PitwallException.invalid("path: the video is an MP4, so give a name that ends in .mp4.");
            }
        }
    }

    /** What can be done. */
    public enum Action {
        START,
        STOP
    }

    /** A video; its length and size are known once it is no longer {@code recording}. */
    public record Video(
            Path path,
            boolean recording,
            @Nullable Long durationMs,
            @Nullable Long bytes) {
        static Video of(VideoFile.Saved saved) {
            return new Video(saved.path(), false, saved.duration().toMillis(), saved.bytes());
        }
    }

    /** Hands a recording to a process that outlives this one, and returns when it has begun. */
    @FunctionalInterface
    public interface Background {
        void start(DeviceController device, ScreenRecord request, Scope scope);
    }

    private RecordTool(Supplier<VideoRecordings> recordings, Background background) {
        this.recordings = recordings;
        this.background = background;
    }

    public static Tool<ScreenRecord, Video> of(Supplier<VideoRecordings> recordings, Background background) {
        RecordTool tool = new RecordTool(recordings, background);
        return Tool.named(NAME, ScreenRecord.class, Video.class)
                .describedAs("Records a display as an MP4 with true timing and no time limit. The file plays even if"
                        + " the device loses power or Pitwall is killed.")
                .risk(Assessment.ACT)
                .onDevice(
                        (args, call) -> args.action() == Action.START ? tool.start(args, call) : tool.stop(args, call));
    }

    private Video start(ScreenRecord args, Call call) {
        DeviceController device = call.device();
        int display = device.screen().display(args.display(), call.scope()).id();
        Path path = requireNonNullElse(args.path(), call.session().folders().newOutput("screen", "mp4"));
        if (args.durationMs() != null) {
            return Video.of(
                    recordings.get().record(device, display, path, Duration.ofMillis(args.durationMs()), call.scope()));
        }
        if (call.session().longLived()) {
            recordings.get().start(device, display, path, call.scope());
        } else {
            recordings.get().requireFree(device, display);
            background.start(device, new ScreenRecord(Action.START, path, UNATTENDED_MS, display), call.scope());
        }
        return new Video(path, true, null, null);
    }

    private Video stop(ScreenRecord args, Call call) {
        VideoFile.Saved saved = recordings
                .get()
                .stop(call.device(), args.display(), call.scope().limitedTo(STOP_TIMEOUT));
        Path wanted = requireNonNullElse(args.path(), saved.path());
        try {
            Files.createDirectories(requireNonNull(wanted.getParent()));
            // Moving a file onto itself does nothing.
            Files.move(saved.path(), wanted, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw new PitwallException(
                    ErrorCode.LOCAL_FILE_FAILED,
                    "The video is saved as " + saved.path() + ", and could not be moved to " + wanted
                            + ". Move it by hand.",
                    e);
        }
        return Video.of(new VideoFile.Saved(wanted, saved.duration(), saved.bytes()));
    }
}
