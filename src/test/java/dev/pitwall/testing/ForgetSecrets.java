package dev.pitwall.testing;

import dev.pitwall.core.Secrets;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Applies to every test, so that a password which one typed is not hidden in the next. */
public final class ForgetSecrets implements AfterEachCallback {
    @Override
    public void afterEach(ExtensionContext context) {
        Secrets.forgetAll();
    }
}
