package dev.pitwall.testing;

import dev.pitwall.demo.DemoOptions;
import dev.pitwall.demo.DemoUnit;

/** Demo units for tests, on which an ANR takes a quarter of a second. */
public final class QuickUnit {
    private static final double WAIT_SCALE = 0.05;

    private QuickUnit() {}

    /** Options that choose their own wait scale keep it. */
    public static DemoUnit start(DemoOptions options) {
        return DemoUnit.start(options.withWaitScale(options.waitScale().orElse(WAIT_SCALE)));
    }
}
