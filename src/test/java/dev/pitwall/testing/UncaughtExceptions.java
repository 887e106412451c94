package dev.pitwall.testing;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.slf4j.LoggerFactory;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Applies to every test. An exception that ends a thread fails the test, or the class, that started the thread. Left
 * alone, TestFX would throw it at whichever test used the robot next.
 */
public final class UncaughtExceptions
        implements BeforeAllCallback, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private static final InheritableThreadLocal<Owner> OWNER = new InheritableThreadLocal<>();

    private record Owner(String id, Queue<AssertionError> failures, Owner enclosing) {}

    static {
        // TestFX installs its handler as it loads, so it must load first.
        WaitForAsyncUtils.checkAllExceptions = false;
        Thread.setDefaultUncaughtExceptionHandler(UncaughtExceptions::report);
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        beforeEach(context);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        OWNER.set(new Owner(context.getUniqueId(), new ConcurrentLinkedQueue<>(), OWNER.get()));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Owner owner = OWNER.get();
        OWNER.set(owner.enclosing());
        if (!owner.failures().isEmpty()) {
            throw owner.failures().remove();
        }
    }

    @Override
    public void afterAll(ExtensionContext context) {
        afterEach(context);
    }

    private static void report(Thread thread, Throwable thrown) {
        Owner owner = OWNER.get();
        String words = "Thrown on the thread " + thread.getName();
        LoggerFactory.getLogger(UncaughtExceptions.class)
                .error("{} of {}", words, owner == null ? "no test" : owner.id(), thrown);
        if (owner != null) {
            owner.failures().add(new AssertionError(words, thrown));
        }
    }
}
