package dev.pitwall.agent.loop;

import dev.pitwall.agent.Outcome.Ending;
import dev.pitwall.agent.observe.ReconnectingObserver;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Failure;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.model.Reply;
import org.jspecify.annotations.Nullable;

/** Why a run is over. */
record EndReason(Ending ending, String reason, @Nullable Failure failure) implements Decision {

    EndReason(Ending ending, String reason) {
        this(ending, reason, null);
    }

    /** The end that a failure of the run's own work means. */
    static EndReason of(PitwallException failure, Scope run) {
        if (run.isOver() || failure.code() == ErrorCode.STOPPED) {
            return new EndReason(Ending.STOPPED, failure.getMessage(), failure.failure());
        }
        return new EndReason(
                ReconnectingObserver.meansDeviceGone(failure) ? Ending.DEVICE_LOST : Ending.ERROR,
                failure.getMessage(),
                failure.failure());
    }

    static EndReason refused(Reply reply) {
        return new EndReason(
                Ending.REFUSED,
                ("The model refused the task. Reword it, or choose another model. "
                                + reply.message().text())
                        .strip());
    }
}
