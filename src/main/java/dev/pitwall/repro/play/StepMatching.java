package dev.pitwall.repro.play;

/** How far to go to carry out a step. */
public enum StepMatching {
    /** For a script that somebody chose to run: waits for an element, scrolls to it, and takes a partial match. */
    REPLAY,
    /**
     * For steps that may not fit the screen they meet: waits for an exact match, touches nothing harmful or outside the
     * app, and ties each bare coordinate to the element under it.
     */
    GUARDED,
    /** As guarded, for steps of which some were cut: passes over one whose element is not there. */
    TRIAL
}
