package dev.pitwall.perf;

import dev.pitwall.core.Scope;

/** Something to keep an app busy in the same way each time that it is measured. */
public interface Workload {
    /** Two measurements are like for like only if this is the same. */
    String name();

    /** Carries out every step, or throws. It also throws if the app has come to harm since the first pass began. */
    void runOnce(Scope scope);

    /** Once nothing more is to be sampled: throws if the last pass leaves the app frozen, or crashes it late. */
    default void finish(Scope scope) {}
}
