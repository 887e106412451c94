package dev.pitwall.perf.stats;

import org.apache.commons.math3.distribution.TDistribution;

/** How far the mean of one run lies above that of another, by Welch's method. */
public record Difference(double estimate, double standardError, double degreesOfFreedom) {
    /**
     * Two runs of one build differ by more than their samples let on: the heap is laid out anew, the unit is warmer.
     * One run cannot measure that, so each is taken to be off by this fraction.
     */
    public static final double RUN_TO_RUN_NOISE = 0.03;

    private static final double MIN_DEGREES_OF_FREEDOM = 4;
    private static final double MAX_DEGREES_OF_FREEDOM = 1_000;

    public static Difference between(RunMean before, RunMean after) {
        double betweenRuns = square(RUN_TO_RUN_NOISE * before.mean()) + square(RUN_TO_RUN_NOISE * after.mean());
        double variance = before.variance() + after.variance() + betweenRuns;
        double doubt = doubtAbout(before) + doubtAbout(after);
        double degrees =
                doubt == 0 ? MAX_DEGREES_OF_FREEDOM : Math.min(MAX_DEGREES_OF_FREEDOM, square(variance) / doubt);
        return new Difference(after.mean() - before.mean(), Math.sqrt(variance), degrees);
    }

    /** The distance from the estimate that the truth exceeds, on one side, with probability {@code risk}. */
    public double margin(double risk) {
        return standardError * new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability(1 - risk);
    }

    private static double doubtAbout(RunMean run) {
        return square(run.variance()) / Math.max(MIN_DEGREES_OF_FREEDOM, run.effectiveSamples() - 1);
    }

    private static double square(double value) {
        return value * value;
    }
}
