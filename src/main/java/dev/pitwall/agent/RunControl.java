package dev.pitwall.agent;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.core.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A person's controls for a run: pause, single step, and corrections. Any thread may call it. */
public final class RunControl {
    private final Topic<Boolean> pausing = new Topic<>();
    private final List<String> corrections = new ArrayList<>();
    private CompletableFuture<Boolean> wakeUp = new CompletableFuture<>();
    private @Nullable Scope deciding;
    private boolean paused;
    private boolean oneStepAllowed;

    /** Holds the run before its next action. A choice that is being made is dropped, since the screen may now change. */
    public synchronized void pause() {
        oneStepAllowed = false;
        setPaused(true);
        interrupt();
    }

    public synchronized void resume() {
        setPaused(false);
        wakeUp.complete(true);
    }

    /** Lets a paused run take one step. */
    public synchronized void step() {
        oneStepAllowed = true;
        wakeUp.complete(true);
    }

    /** Gives the model these words before its next action. */
    public synchronized void correct(String text) {
        corrections.add(text);
        interrupt();
    }

    /** For the loop: whether words are waiting that the model has not been given. */
    public synchronized boolean hasCorrections() {
        return !corrections.isEmpty();
    }

    public synchronized boolean isPaused() {
        return paused;
    }

    /** Hears whether the run is paused, at each change. The listener must be quick. */
    public Subscription onPausing(Consumer<Boolean> listener) {
        return pausing.subscribe(listener);
    }

    /** For the loop: blocks while the run is paused, and says whether it was. */
    public boolean awaitTurn(Scope scope) {
        boolean waited = false;
        for (var sleep = nextSleep(); sleep.isPresent(); sleep = nextSleep()) {
            scope.await(sleep.get());
            waited = true;
        }
        return waited;
    }

    /** For the loop: makes a choice, given the new corrections; empty if a person cut in before it was made. */
    public <T> Optional<T> decide(Scope scope, BiFunction<List<String>, Scope, T> choose) {
        Scope choosing = scope.child();
        List<String> taken;
        synchronized (this) {
            if (isHeld()) {
                return Optional.empty();
            }
            deciding = choosing;
            taken = List.copyOf(corrections);
            corrections.clear();
        }
        try {
            T choice = choose.apply(taken, choosing);
            return commit(choosing) ? Optional.of(choice) : Optional.empty();
        } catch (PitwallException e) {
            if (scope.isOver() || !choosing.isOver()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private synchronized boolean commit(Scope choosing) {
        deciding = null;
        oneStepAllowed &= choosing.isOver();
        return !choosing.isOver();
    }

    private synchronized Optional<CompletableFuture<Boolean>> nextSleep() {
        wakeUp = new CompletableFuture<>();
        return isHeld() ? Optional.of(wakeUp) : Optional.empty();
    }

    private boolean isHeld() {
        return paused && !oneStepAllowed;
    }

    private void interrupt() {
        if (deciding != null) {
            deciding.cancel();
        }
    }

    private void setPaused(boolean now) {
        if (paused != now) {
            paused = now;
            pausing.publish(now);
        }
    }
}
