package dev.pitwall.agent.loop;

import dev.pitwall.agent.AgentOptions;
import dev.pitwall.agent.observe.ScreenObservation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Notices a run that is going nowhere. A step makes progress when it changes the screen, or reads something, in a way not
 * tried from that screen before; so scrolling through a list is progress, and going to and fro is not.
 */
final class LoopGuard {
    private static final int STEPS_REMEMBERED = 40;

    /** How many steps before a limit the model is warned. */
    private static final int WARNING_MARGIN = 2;

    private final AgentOptions options;
    private final Deque<Move> moves = new ArrayDeque<>();
    private int withoutProgress;
    private int repeats;
    private String lastSummary = "";
    private boolean warned;

    /** An action, and the screen that it was taken on. */
    record Move(String action, ScreenObservation.Fingerprint screen) {}

    LoopGuard(AgentOptions options) {
        this.options = options;
    }

    /** Notes a step, and says whether it made progress. */
    boolean record(Move move, String summary, boolean hadEffect) {
        warned = warning().isPresent();
        boolean tried = moves.stream().anyMatch(earlier -> isSame(earlier, move));
        boolean progressed = hadEffect && !tried;
        moves.addFirst(move);
        if (moves.size() > STEPS_REMEMBERED) {
            moves.removeLast();
        }
        withoutProgress = progressed ? 0 : withoutProgress + 1;
        // Coming back through a menu between two useful steps is no repeat, so only the steps since the last progress
        // count.
        repeats = (int) moves.stream()
                .limit(withoutProgress + 1L)
                .filter(earlier -> isSame(earlier, move))
                .count();
        lastSummary = summary;
        return progressed;
    }

    /** A person has stepped in, so the run starts afresh. */
    void forgive() {
        moves.clear();
        withoutProgress = 0;
        repeats = 0;
    }

    /** What to tell the model, with a screenshot, while it can still change course. */
    Optional<String> warning() {
        return trouble(WARNING_MARGIN)
                .map(trouble -> trouble + " Look at the screenshot, and try another way or finish as failed.");
    }

    /** Why the run should end. It never does before one warning. */
    Optional<String> verdict() {
        return warned ? trouble(0) : Optional.empty();
    }

    private Optional<String> trouble(int margin) {
        if (withoutProgress == 0) {
            return Optional.empty();
        }
        if (options.maxRepetitiveActions() > 0 && repeats >= Math.max(2, options.maxRepetitiveActions() - margin)) {
            return Optional.of(
                    "The same action (" + lastSummary + ") was repeated " + repeats + " times on the same screen.");
        }
        if (options.maxNoProgressSteps() > 0 && withoutProgress >= options.maxNoProgressSteps() - margin) {
            return Optional.of("There was no progress in " + withoutProgress
                    + " steps: they changed nothing, or went round in a cycle.");
        }
        return Optional.empty();
    }

    private static boolean isSame(Move one, Move other) {
        return one.action().equals(other.action()) && one.screen().matches(other.screen());
    }
}
