package dev.pitwall.bench;

import atlantafx.base.theme.PrimerDark;
import dev.pitwall.perf.Metric;
import dev.pitwall.perf.MetricHistory;
import dev.pitwall.perf.Sample;
import dev.pitwall.perf.stats.Spread;
import dev.pitwall.testing.WindowBench;
import dev.pitwall.ui.chart.TimeChart;
import dev.pitwall.ui.perf.PerfLanes;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Instant;
import java.util.AbstractList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.image.WritableImage;

/**
 * A chart of hours of samples, all in view: the time to add a sample and draw it in software, and the memory that it
 * keeps, beside JavaFX's own LineChart with the same twelve series. Arguments: hours (8), LineChart's frames (3).
 */
public final class ChartBenchmark {
    private static final int WIDTH = 1600;
    private static final int HEIGHT = 400;
    private static final int FRAMES = 60;

    private ChartBenchmark() {}

    /** A chart, and the way to give it a sample. */
    private record Subject(Parent chart, Consumer<Sample> add) {}

    private record Cost(double frameMs, double megabytes) {}

    public static void main(String[] args) {
        int seconds = (int) (3600 * (args.length > 0 ? Double.parseDouble(args[0]) : 8));
        int peerFrames = args.length > 1 ? Integer.parseInt(args[1]) : 3;
        WindowBench.startToolkit();
        WindowBench.doOnUi(() -> Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet()));
        measure(ChartBenchmark::timeChart, 3600, FRAMES);
        System.out.println("chart       samples  ms a frame  MB kept");
        print("no lanes", 0, measure(samples -> new Subject(new TimeChart(""), sample -> {}), 0, FRAMES));
        print("TimeChart", 120, measure(ChartBenchmark::timeChart, 120, FRAMES));
        Cost ours = measure(ChartBenchmark::timeChart, seconds, FRAMES);
        print("TimeChart", seconds, ours);
        print("TimeChart", 9 * seconds, measure(ChartBenchmark::timeChart, 9 * seconds, FRAMES));
        if (peerFrames > 0) {
            Cost peer = measure(ChartBenchmark::lineChart, seconds, peerFrames);
            print("LineChart", seconds, peer);
            System.out.printf(
                    Locale.ROOT,
                    "LineChart takes %.0f times as long, and %.0f times the memory%n",
                    peer.frameMs() / ours.frameMs(),
                    peer.megabytes() / ours.megabytes());
        }
        System.exit(0);
    }

    private static Subject timeChart(List<Sample> samples) {
        MetricHistory history = new MetricHistory();
        samples.forEach(history::add);
        TimeChart chart = new TimeChart("");
        chart.lanes().setAll(PerfLanes.of(history));
        chart.showAll();
        return new Subject(chart, sample -> {
            history.add(sample);
            history.growth();
            chart.refresh();
        });
    }

    private static Subject lineChart(List<Sample> samples) {
        LineChart<Number, Number> chart = new LineChart<>(new NumberAxis(), new NumberAxis());
        chart.setAnimated(false);
        chart.setCreateSymbols(false);
        chart.setAxisSortingPolicy(LineChart.SortingPolicy.NONE);
        long traces = PerfLanes.of(new MetricHistory()).stream()
                .mapToLong(lane -> lane.traces().size())
                .sum();
        Map<Metric, XYChart.Series<Number, Number>> lines = new EnumMap<>(Metric.class);
        Stream.of(Metric.values())
                .limit(traces)
                .forEach(metric -> lines.put(
                        metric,
                        new XYChart.Series<>(FXCollections.observableArrayList(samples.stream()
                                .map(sample -> point(sample, metric))
                                .toList()))));
        chart.getData().addAll(lines.values());
        return new Subject(
                chart, sample -> lines.forEach((metric, line) -> line.getData().add(point(sample, metric))));
    }

    private static XYChart.Data<Number, Number> point(Sample sample, Metric metric) {
        return new XYChart.Data<>(
                sample.time().getEpochSecond(), sample.values().get(metric));
    }

    private static Cost measure(Function<List<Sample>, Subject> maker, int seconds, int frames) {
        WritableImage image = new WritableImage(WIDTH, HEIGHT);
        long before = heapUsed();
        Subject subject = maker.apply(samples(seconds));
        Scene scene = WindowBench.onUi(() -> new Scene(subject.chart(), WIDTH, HEIGHT));
        double[] times = new double[frames];
        for (int frame = 0; frame < frames; frame++) {
            Sample next = sample(seconds + frame);
            long start = System.nanoTime();
            CompletableFuture.runAsync(
                            () -> {
                                subject.add().accept(next);
                                scene.snapshot(image);
                            },
                            Platform::runLater)
                    .join();
            times[frame] = (System.nanoTime() - start) / 1e6;
        }
        try {
            return new Cost(Spread.of(times).median(), (heapUsed() - before) / 1048576.0);
        } finally {
            Reference.reachabilityFence(scene);
        }
    }

    /** Made as they are read, so that they are not counted as the chart's memory. */
    private static List<Sample> samples(int seconds) {
        return new AbstractList<>() {
            @Override
            public Sample get(int second) {
                return sample(second);
            }

            @Override
            public int size() {
                return seconds;
            }
        };
    }

    private static Sample sample(int second) {
        SplittableRandom random = new SplittableRandom(second);
        Map<Metric, Double> values = new EnumMap<>(Metric.class);
        Stream.of(Metric.values())
                .forEach(metric -> values.put(metric, (10 + 3 * values.size()) * (1 + 0.05 * random.nextGaussian())));
        return new Sample(Instant.ofEpochSecond(second), 1, false, values, Map.of());
    }

    private static long heapUsed() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static void print(String name, int samples, Cost cost) {
        System.out.printf(Locale.ROOT, "%-9s  %8d  %10.1f  %7.1f%n", name, samples, cost.frameMs(), cost.megabytes());
    }
}
