package dev.pitwall.demo.window.input;

/** An input event on its way through an app. {@code input} waits for each one, while scrcpy and the car do not. */
@FunctionalInterface
public interface Delivery {
    /** The app has handled it, or it reached no app. */
    Delivery FINISHED = () -> {};

    void awaitFinish() throws InterruptedException;
}
