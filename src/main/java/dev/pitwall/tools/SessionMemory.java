package dev.pitwall.tools;

import dev.pitwall.core.Invocation;
import dev.pitwall.core.SecretName;
import dev.pitwall.core.Secrets;
import dev.pitwall.device.DeviceController;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What a session remembers from one call to the next. */
public final class SessionMemory {
    private final Set<String> allowedTools = ConcurrentHashMap.newKeySet();
    private final Set<Invocation> allowedCalls = ConcurrentHashMap.newKeySet();
    private final Map<DisplayKey, ImageScale> lastImages = new ConcurrentHashMap<>();

    private final Map<SecretName, String> secrets = new ConcurrentHashMap<>();
    private final AtomicReference<@Nullable SecretInput> secretInput = new AtomicReference<>();

    private record DisplayKey(DeviceController device, int display) {}

    /** Lets calls of this tool that need confirming go ahead. Dangerous ones are still asked about. */
    public void allow(String tool) {
        allowedTools.add(tool);
    }

    void allowExactly(List<Invocation> calls) {
        allowedCalls.addAll(calls);
    }

    boolean allows(Invocation call) {
        return allowedTools.contains(call.tool()) || allowedCalls.contains(call);
    }

    public Set<String> allowedTools() {
        return Set.copyOf(allowedTools);
    }

    /** Gives the password that a script types by this name. */
    public void giveSecret(SecretName name, String value) {
        Secrets.remember(value);
        secrets.put(name, value);
    }

    public Optional<String> secret(SecretName name) {
        return Optional.ofNullable(secrets.get(name));
    }

    /** The latest call that entered a password, once. */
    public Optional<SecretInput> takeSecretInput() {
        return Optional.ofNullable(secretInput.getAndSet(null));
    }

    void entered(SecretInput input) {
        secretInput.set(input);
    }

    /** What a run starts with: this one's permissions and secrets. */
    SessionMemory inherited() {
        SessionMemory fresh = new SessionMemory();
        fresh.allowedTools.addAll(allowedTools);
        fresh.allowedCalls.addAll(allowedCalls);
        fresh.secrets.putAll(secrets);
        return fresh;
    }

    public void sawImage(DeviceController device, int display, ImageScale scale) {
        lastImages.put(new DisplayKey(device, display), scale);
    }

    public Optional<ImageScale> lastImage(DeviceController device, int display) {
        return Optional.ofNullable(lastImages.get(new DisplayKey(device, display)));
    }
}
