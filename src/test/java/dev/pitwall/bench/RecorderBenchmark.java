package dev.pitwall.bench;

import dev.pitwall.app.Recorders;
import dev.pitwall.app.WiringAccess;
import dev.pitwall.core.Scratch;
import dev.pitwall.core.Sizes;
import dev.pitwall.mirror.Clips;
import dev.pitwall.mirror.Watch;
import dev.pitwall.recorder.FlightRecorder;
import dev.pitwall.recorder.RecordedClip;
import dev.pitwall.recorder.RecorderSettings;
import dev.pitwall.testing.Bench;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * What the flight recorder costs beside a mirror of 1920×720 at 60 fps and 8 Mbit/s, with one minute kept so that
 * pruning is part of it. Argument: the seconds that each half is measured for.
 */
public final class RecorderBenchmark {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;
    private static final Pattern RECORDING_THREADS = Pattern.compile("recorder|sampler|front-app|crash-");

    /** In percent of one core. The process's includes the demo unit answering, which a real unit would do itself. */
    private record Load(double process, double recorderThreads) {}

    private RecorderBenchmark() {}

    public static void main(String[] args) throws Exception {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 120;

        List<byte[]> clip = Clips.frames(Clips.moving(1920, 720, 300, "-b:v", "8M", "-g", "600"));
        try (Scratch scratch = Scratch.create();
                Bench bench = Bench.throughAdb(Files.createDirectory(scratch.resolve("bench")))) {
            Watch.installScrcpy(bench, "3.3.4");
            bench.wiring().settings().save(RecorderSettings.MINUTES, 1);
            ScriptedEncoder encoder = new ScriptedEncoder(bench.unit().registry(), clip);
            Watch mirror = new Watch(Recorders.mirrors(bench.wiring()), bench.device(), 0);
            stream(encoder, seconds / 4 + 1);
            Load alone = stream(encoder, seconds);

            FlightRecorder recorder = Recorders.of(bench.wiring());
            WiringAccess.monitor(bench.wiring(), bench.device()).record();
            stream(encoder, seconds / 2 + 1);
            Load both = stream(encoder, seconds);
            RecordedClip kept = recorder.latest(bench.device().key()).orElseThrow();
            if (kept.screenAt(kept.span().to().minusSeconds(1)).isEmpty()) {
                throw new IllegalStateException("No picture was recorded: "
                        + recorder.state(bench.device().key()));
            }
            row("Mirror alone", alone.process());
            row("Mirror and recorder", both.process());
            row("Difference", both.process() - alone.process());
            row("The recorder's own threads", both.recorderThreads());
            System.out.println("Kept " + kept.span().length().toSeconds() + " s in " + Sizes.format(recorder.bytes()));
            mirror.close();
        }
    }

    private static Load stream(ScriptedEncoder encoder, int seconds) throws IOException {
        long process = processNanos();
        long own = recorderNanos();
        long start = System.nanoTime();
        for (int frame = 1; frame <= seconds * 60; frame++) {
            encoder.sendFrame();
            LockSupport.parkNanos(start + frame * FRAME_NANOS - System.nanoTime());
        }
        double percent = 100.0 / (System.nanoTime() - start);
        return new Load((processNanos() - process) * percent, (recorderNanos() - own) * percent);
    }

    private static long processNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }

    private static long recorderNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> RECORDING_THREADS.matcher(thread.getName()).find())
                .mapToLong(thread -> threads.getThreadCpuTime(thread.getId()))
                .sum();
    }

    private static void row(String name, double percent) {
        System.out.printf(Locale.ROOT, "%-28s %5.1f%% of a core%n", name, percent);
    }
}
