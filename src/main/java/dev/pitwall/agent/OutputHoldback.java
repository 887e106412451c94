package dev.pitwall.agent;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Keeps a run's output waiting, in order, while it may hold a password that has not been typed yet: what has been
 * printed cannot be taken back. One thread at a time.
 */
public final class OutputHoldback {
    private final PossiblePasswords possible = new PossiblePasswords();
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private boolean released;

    private record Waiting(String text, Runnable write) {}

    public OutputHoldback(String orders) {
        possible.read(orders);
    }

    /** Learns from an event of the run. Call it before the event is sent. */
    public void heard(AgentEvent event) {
        if (event instanceof AgentEvent.Corrected corrected) {
            possible.read(corrected.text());
        } else if (event instanceof AgentEvent.Decided step && step.typesAPassword()) {
            possible.passwordTyped();
        }
    }

    /** Runs {@code write} once {@code text} is safe. It must hide the passwords that are known by then. */
    public void send(String text, Runnable write) {
        waiting.add(new Waiting(text, write));
        drain();
    }

    public boolean wouldHold(String text) {
        return !released && possible.mayBeIn(text);
    }

    /** The run is over, so no more passwords will become known. */
    public void release() {
        released = true;
        drain();
    }

    private void drain() {
        while (!waiting.isEmpty() && !wouldHold(waiting.peek().text())) {
            waiting.remove().write().run();
        }
    }
}
