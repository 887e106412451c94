package dev.pitwall.app;

import dev.pitwall.mirror.Mirrors;
import dev.pitwall.recorder.FlightRecorder;

/** Lets tests in other packages reach a bench's recorder. */
public final class Recorders {
    private Recorders() {}

    public static FlightRecorder of(Wiring wiring) {
        return wiring.monitor().recorder();
    }

    public static Mirrors mirrors(Wiring wiring) {
        return wiring.mirror().mirrors();
    }
}
