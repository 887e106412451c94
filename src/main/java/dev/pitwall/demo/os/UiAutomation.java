package dev.pitwall.demo.os;

import java.util.Optional;
import java.util.concurrent.Semaphore;

/** The accessibility manager's one place for a UiAutomation client, such as {@code uiautomator} or Appium. */
public final class UiAutomation {
    /** Closing it makes room for the next client. */
    public interface Connection extends AutoCloseable {
        @Override
        void close();
    }

    private final Semaphore place = new Semaphore(1);

    /** Empty while another client is connected. */
    public Optional<Connection> connect() {
        return place.tryAcquire() ? Optional.of(place::release) : Optional.empty();
    }
}
