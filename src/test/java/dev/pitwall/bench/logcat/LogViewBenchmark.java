package dev.pitwall.bench.logcat;

import dev.pitwall.bench.Runs;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Sizes;
import dev.pitwall.logcat.file.SavedLog;
import dev.pitwall.logcat.query.LogQuery;
import dev.pitwall.logcat.store.BlockCache;
import dev.pitwall.logcat.store.LogStore;
import dev.pitwall.logcat.store.ScratchBlockStore;
import dev.pitwall.logcat.view.Filter;
import dev.pitwall.logcat.view.LogView;
import dev.pitwall.logcat.view.VisibleRows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/**
 * Opens a file as the window does, then filters and scrolls it. Arguments: sizes in lines (1,000,000 and 10,000,000).
 * Two gigabytes are 16,500,000 lines; run that with {@code -Xmx512m}.
 */
public final class LogViewBenchmark {
    private static final List<String> QUERIES = List.of(
            "tag:" + SoakLog.RARE_TAG,
            "level:error",
            "timeout",
            "\"zone failed\"",
            "nowhere",
            "4242",
            "message~:zone.*id=77");
    private static final int RUNS = 5;
    private static final int JUMPS = 200;

    private final BlockingQueue<VisibleRows> pages = new LinkedBlockingQueue<>();

    private LogViewBenchmark() {}

    public static void main(String[] args) throws Exception {
        for (String size : args.length == 0 ? List.of("1000000", "10000000") : List.of(args)) {
            Runs.inScratchFolder(folder -> new LogViewBenchmark().measure(folder, Long.parseLong(size)));
        }
    }

    private void measure(Path folder, long lines) throws Exception {
        Path file = SoakLog.write(folder.resolve("soak.log"), lines);
        long start = System.nanoTime();
        try (LogStore store = new LogStore(new ScratchBlockStore(folder, Long.MAX_VALUE), new BlockCache())) {
            SavedLog.read(file, Scope.untilCancelled(), Progress.IGNORED, store::append);
            double seconds = Runs.millisSince(start) / 1000;
            System.gc();
            Runtime heap = Runtime.getRuntime();
            Runs.row(
                    "%n%,d entries, %s: opened in %.1f s (%.2f s a million); heap %s of %s",
                    store.snapshot().endId(),
                    Sizes.format(Files.size(file)),
                    seconds,
                    seconds * 1e6 / lines,
                    Sizes.format(heap.totalMemory() - heap.freeMemory()),
                    Sizes.format(heap.maxMemory()));
            try (LogView view = new LogView(store, false, pages::add)) {
                scroll(view, lines);
                Runs.row("%-24s %10s %14s %12s %8s", "filter", "matches", "first rows ms", "all ms", "CPU ms");
                for (String query : QUERIES) {
                    filter(view, query, lines > 2_000_000 || query.contains("~") ? 1 : RUNS);
                }
            }
        }
    }

    private void scroll(LogView view, long lines) throws InterruptedException {
        next(page -> page.scanned() == 1);
        Random random = new Random(4);
        List<Double> times = new ArrayList<>();
        for (int jump = 0; jump < JUMPS; jump++) {
            long rank = random.nextLong(lines - 100);
            long start = System.nanoTime();
            view.request(viewport -> viewport.scrollToRank(rank));
            next(page -> page.firstRank() == rank);
            times.add(Runs.millisSince(start));
        }
        Runs.row(
                "a jump to any row: median %.1f ms, p99 %.1f ms",
                Runs.percentile(times, 50), Runs.percentile(times, 99));
    }

    private void filter(LogView view, String query, int runs) throws InterruptedException {
        List<Double> firstRows = new ArrayList<>();
        List<Double> all = new ArrayList<>();
        List<Double> cpu = new ArrayList<>();
        VisibleRows last = VisibleRows.EMPTY;
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            double cpuBefore = Runs.cpuMillis();
            view.setFilter(new Filter(LogQuery.parse(query), true));
            last = next(page -> !page.rows().isEmpty() || page.scanned() == 1);
            firstRows.add(Runs.millisSince(start));
            last = last.scanned() == 1 ? last : next(page -> page.scanned() == 1);
            all.add(Runs.millisSince(start));
            cpu.add(Runs.cpuMillis() - cpuBefore);
        }
        Runs.row(
                "%-24s %,10d %14.0f %12.0f %8.0f",
                query,
                last.counts().matching(),
                Runs.percentile(firstRows, 50),
                Runs.percentile(all, 50),
                Runs.percentile(cpu, 50));
    }

    private VisibleRows next(Predicate<VisibleRows> wanted) throws InterruptedException {
        VisibleRows page = pages.take();
        while (!wanted.test(page)) {
            page = pages.take();
        }
        return page;
    }
}
