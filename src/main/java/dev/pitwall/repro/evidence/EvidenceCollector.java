package dev.pitwall.repro.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.HostFiles;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Scratch;
import dev.pitwall.crash.Crash;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.Devices;
import dev.pitwall.device.system.SystemProperties;
import dev.pitwall.logcat.Level;
import dev.pitwall.mirror.picture.Ffmpeg;
import dev.pitwall.recorder.FlightRecorder;
import dev.pitwall.recorder.RecordedClip;
import dev.pitwall.recorder.RecordingCharts;
import dev.pitwall.recorder.storage.EventBatch;
import dev.pitwall.recorder.storage.LogLine;
import dev.pitwall.recorder.storage.TimeRange;
import dev.pitwall.report.ReportOutline;
import dev.pitwall.repro.ReproResult;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.settings.Setting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers the evidence for a repro from its result, the flight recorder and the device. */
public final class EvidenceCollector {
    /** Whether the window masks what it saves and copies. */
    public static final Setting<Boolean> MASKED = Setting.flag("evidence.masked", true);

    private static final Duration MAX_RUN_DURATION = Duration.ofMinutes(10);
    private static final Duration CHARTED_BEFORE = Duration.ofMinutes(1);
    private static final Duration DEVICE_TIMEOUT = Duration.ofSeconds(5);
    private static final int MAX_VIDEO_BYTES = 100 << 20;
    private static final int MAX_LOG_CHARS = 8_000_000;
    private static final int EXCERPT_ENTRIES = 40;

    private final FlightRecorder recorder;
    private final Devices devices;
    private final String release;

    /** {@code release} is this Pitwall's version. */
    public EvidenceCollector(FlightRecorder recorder, Devices devices, String release) {
        this.recorder = recorder;
        this.devices = devices;
        this.release = release;
    }

    /** A part that was not recorded is left out, and the report says so.  */
    public Bundle of(ReproResult repro, boolean masked, Scope scope) {
        RecordedClip run = recorder.between(repro.device(), runOf(repro));
        List<LogLine> log = log(run, masked);
        BugSummary bugSummary = bugSummary(repro, masked, log, scope);
        byte[] video = repro.showing() == null || bugSummary.script().display() != 0 ? null : video(run, scope);

        Map<String, byte[]> files = new LinkedHashMap<>();
        BiConsumer<String, String> text = (name, content) -> files.put(name, content.getBytes(UTF_8));
        EvidenceReport report = EvidenceReport.of(bugSummary, repro, video, charts(repro, run.span()));
        text.accept(Bundle.REPORT, report.html());
        text.accept(Bundle.SCRIPT, ScriptFormat.write(bugSummary.script()));
        text.accept(Bundle.TICKET, Ticket.of(bugSummary));
        Optional.ofNullable(bugSummary.stack()).ifPresent(stack -> text.accept(Bundle.STACK, stack));
        if (!log.isEmpty()) {
            text.accept(Bundle.LOG, log.stream().map(LogLine::text).collect(Collectors.joining("\n", "", "\n")));
        }
        Optional.ofNullable(video).ifPresent(mp4 -> files.put(Bundle.VIDEO, mp4));
        return new Bundle(bugSummary.manifest(report.notMasked(), files.keySet()), files);
    }

    /** The Markdown alone, which is much quicker. */
    public String ticket(ReproResult repro, boolean masked, Scope scope) {
        return Ticket.of(bugSummary(repro, masked, log(recorder.between(repro.device(), runOf(repro)), masked), scope));
    }

    private BugSummary bugSummary(ReproResult repro, boolean masked, List<LogLine> log, Scope scope) {
        Script found = repro.script();
        if (found == null) {
            throw PitwallException.invalid(
                    "There is no evidence to save, because the bug never showed. Try again with more steps.");
        }
        UnaryOperator<String> mask = masked ? Masking::mask : UnaryOperator.identity();
        Script script = masked ? MaskedScript.of(found) : found;
        List<String> notes = new ArrayList<>(repro.notes().stream().map(mask).toList());
        if (!Json.write(script.describedAs(null)).equals(Json.write(found.describedAs(null)))) {
            notes.add(
                    "Masking changed what the script types or looks for. If the bug needs the real value, put one into script.json.");
        }
        Crash crash = repro.crash();
        String untitled = crash == null ? "A bug in " + repro.app().value() : crash.headline();
        List<LogLine> bearing = log.stream()
                .filter(line -> line.level().isAtLeast(Level.WARN)
                        || line.app().equals(repro.app().value()))
                .toList();
        return new BugSummary(
                mask.apply(repro.description().isBlank() ? untitled : repro.description()),
                repro.verdict(),
                mask.apply(repro.summary()),
                masked,
                facts(repro, mask, scope),
                notes,
                script,
                crash == null ? null : mask.apply(crash.stack()),
                bearing.subList(Math.max(0, bearing.size() - EXCERPT_ENTRIES), bearing.size()));
    }

    private List<ReportOutline.Fact> facts(ReproResult repro, UnaryOperator<String> mask, Scope scope) {
        List<ReportOutline.Fact> facts = new ArrayList<>();
        BiConsumer<String, @Nullable String> known = (name, value) ->
                Optional.ofNullable(value).ifPresent(text -> facts.add(new ReportOutline.Fact(name, text)));
        known.accept("App", repro.app().value());
        try {
            Scope brief = scope.limitedTo(DEVICE_TIMEOUT);
            DeviceController device = devices.select(repro.device(), brief);
            SystemProperties properties = device.system().properties(brief);
            // A unit that has been flashed since would describe another build.
            if (properties.fingerprint().equals(Optional.ofNullable(repro.build()))) {
                known.accept(
                        "App version",
                        device.apps()
                                .details(repro.app(), device.system().foregroundUser(brief), brief)
                                .versionName());
                known.accept("Model", properties.model().orElse(null));
                known.accept("Android", properties.androidVersion().orElse(null));
            }
        } catch (PitwallException unplugged) {
            scope.check();
        }
        known.accept("Build", repro.build());
        known.accept("Device", mask.apply(repro.device()));
        known.accept("Found", repro.ended().truncatedTo(ChronoUnit.SECONDS).toString());
        known.accept("Pitwall", release);
        return facts;
    }

    /** The run that was photographed, else the end of the search. */
    private static TimeRange runOf(ReproResult repro) {
        ReproResult.Showing showing = repro.showing();
        TimeRange run = showing == null
                ? new TimeRange(repro.started(), repro.ended())
                : new TimeRange(showing.from(), showing.to());
        return run.cut(TimeRange.around(run.to(), MAX_RUN_DURATION, Duration.ZERO));
    }

    private static List<LogLine> log(RecordedClip run, boolean masked) {
        Deque<LogLine> newest = new ArrayDeque<>();
        AtomicLong chars = new AtomicLong();
        run.readLog(run.span(), line -> {
            newest.add(line);
            chars.addAndGet(line.text().length());
            while (chars.get() > MAX_LOG_CHARS) {
                chars.addAndGet(-newest.remove().text().length());
            }
        });
        return newest.stream()
                .map(line ->
                        masked ? new LogLine(line.time(), line.level(), line.app(), Masking.mask(line.text())) : line)
                .toList();
    }

    private List<ChartFigure> charts(ReproResult repro, TimeRange run) {
        EventBatch events = recorder.between(
                        repro.device(), new TimeRange(run.from().minus(CHARTED_BEFORE), run.to()))
                .events();
        Instant first = events.samples().isEmpty()
                ? run.from()
                : events.samples().get(0).time();
        TimeRange axis = new TimeRange(first.isBefore(run.from()) ? first : run.from(), run.to());
        return RecordingCharts.of(events).stream()
                .map(chart -> ChartFigure.of(chart, axis, run.from()))
                .toList();
    }

    private static byte @Nullable [] video(RecordedClip run, Scope scope) {
        try (Scratch scratch = Scratch.create()) {
            return run.saveVideo(scratch.resolve(Bundle.VIDEO), scope)
                    .filter(saved -> saved.bytes() <= MAX_VIDEO_BYTES)
                    .map(saved -> read(saved.path()))
                    .orElse(null);
        } catch (PitwallException e) {
            // Screenshots become a video only where FFmpeg loads.
            if (Ffmpeg.problem().isEmpty()) {
                throw e;
            }
            return null;
        }
    }

    private static byte[] read(Path file) {
        return HostFiles.get(file, () -> Files.readAllBytes(file));
    }
}
