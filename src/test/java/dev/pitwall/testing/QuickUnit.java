package dev.pitwall.testing;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.os.Fault;

/** Demo units for tests, on which an ANR takes a quarter of a second. */
public final class QuickUnit {
    private static final double WAIT_SCALE = 0.05;

    private QuickUnit() {}

    /** Options that choose their own wait scale keep it, and real costs are not shortened unless they do. */
    public static DemoUnit start(DemoOptions options) {
        double usual = options.faults().contains(Fault.REAL_COSTS) ? 1 : WAIT_SCALE;
        return DemoUnit.start(options.withWaitScale(options.waitScale().orElse(usual)));
    }
}
