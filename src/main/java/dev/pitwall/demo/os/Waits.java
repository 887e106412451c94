package dev.pitwall.demo.os;

/** Android's timeouts, which a test can shorten by one factor. */
public final class Waits {
    private final double scale;

    public Waits(double scale) {
        this.scale = scale;
    }

    /** How long the unit takes over what lasts that long on Android. */
    public long scaled(long millis) {
        return Math.round(millis * scale);
    }

    public void sleep(long millis) throws InterruptedException {
        Thread.sleep(scaled(millis));
    }
}
