package dev.pitwall.monitor.attempt;

import dev.pitwall.crash.Crash;
import java.util.Map;

/** How an app came through an attempt. */
public sealed interface AppOutcome {
    /** One or two sentences. */
    String describe();

    /**
     * There is positive evidence that nothing happened to it.
     *
     * @param processes the names of those of its processes that are running, by pid
     * @param ran whether any process of it was seen at all
     */
    record Unharmed(Map<Integer, String> processes, boolean ran) implements AppOutcome {
        @Override
        public String describe() {
            return "The app came to no harm.";
        }
    }

    /** It crashed or hung, and Android recorded how. */
    record Crashed(Crash crash) implements AppOutcome {
        @Override
        public String describe() {
            return crash.headline() + ".";
        }
    }

    /** It died or stopped answering, and left no crash record. */
    record Failed(String describe) implements AppOutcome {}

    /** Nothing is known to have happened to it, but something could have gone unseen. */
    record Unknown(String describe) implements AppOutcome {}
}
