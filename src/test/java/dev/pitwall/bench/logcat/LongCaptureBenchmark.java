package dev.pitwall.bench.logcat;

import dev.pitwall.bench.Runs;
import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.block.BlockBuilder;
import dev.pitwall.logcat.block.LogBlock;
import dev.pitwall.logcat.store.BlockCache;
import dev.pitwall.logcat.store.LogStore;
import dev.pitwall.logcat.store.ScratchBlockStore;
import dev.pitwall.logcat.view.LogView;
import dev.pitwall.logcat.view.Overview;
import dev.pitwall.logcat.view.VisibleRows;
import dev.pitwall.testing.LogEntries;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * What it costs to go on following a quiet device, whose capture gains a small block every five seconds. Arguments:
 * ages of the capture in hours (1, 24 and 168).
 */
public final class LongCaptureBenchmark {
    private static final int BLOCKS_AN_HOUR = 720;
    private static final int REDRAWS = 100;
    private static final LogEntry ENTRY = LogEntries.of(Level.INFO, "Tuner", "signal is steady");

    private LongCaptureBenchmark() {}

    public static void main(String[] args) throws Exception {
        Runs.row("%6s %10s %10s %10s %12s", "hours", "blocks", "load ms", "redraw ms", "overview ms");
        for (String hours : args.length == 0 ? List.of("1", "24", "168") : List.of(args)) {
            Runs.inScratchFolder(folder -> measure(folder, Integer.parseInt(hours)));
        }
    }

    private static void measure(Path folder, int hours) throws InterruptedException {
        LogBlock block = BlockBuilder.inBlocks(Collections.nCopies(50, ENTRY))
                .findFirst()
                .orElseThrow();
        BlockingQueue<VisibleRows> pages = new LinkedBlockingQueue<>();
        try (LogStore store = new LogStore(new ScratchBlockStore(folder, Long.MAX_VALUE), new BlockCache())) {
            long start = System.nanoTime();
            Collections.nCopies(hours * BLOCKS_AN_HOUR, block).forEach(store::append);
            double load = Runs.millisSince(start);
            List<Double> redraws = new ArrayList<>();
            List<Double> overviews = new ArrayList<>();
            try (LogView view = new LogView(store, true, pages::add)) {
                for (int i = 0; i < REDRAWS; i++) {
                    store.append(List.of(ENTRY));
                    start = System.nanoTime();
                    view.request(viewport -> {});
                    VisibleRows page;
                    do {
                        page = pages.take();
                    } while (page.counts().rows() < store.snapshot().endId());
                    redraws.add(Runs.millisSince(start));
                    start = System.nanoTime();
                    Overview.of(store.snapshot(), 160);
                    overviews.add(Runs.millisSince(start));
                }
            }
            Runs.row(
                    "%6d %10d %10.0f %10.1f %12.1f",
                    hours, hours * BLOCKS_AN_HOUR, load, Runs.percentile(redraws, 50), Runs.percentile(overviews, 50));
        }
    }
}
