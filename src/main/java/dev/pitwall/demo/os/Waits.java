package dev.pitwall.demo.os;

/** Android's timeouts and the time that its commands take, which a test can shorten by one factor. */
public final class Waits {
    private final double scale;
    private final Faults faults;

    public Waits(double scale, Faults faults) {
        this.scale = scale;
        this.faults = faults;
    }

    /** How long the unit takes over what lasts that long on Android. */
    public long scaled(long millis) {
        return Math.round(millis * scale);
    }

    public void sleep(long millis) throws InterruptedException {
        Thread.sleep(scaled(millis));
    }

    /** Work that takes no time unless real costs are on. The manual gives the source of each figure. */
    public void spend(long millis) throws InterruptedException {
        if (faults.has(Fault.REAL_COSTS)) {
            sleep(millis);
        }
    }
}
