package dev.pitwall.ui.repro;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.repro.BugReport;
import dev.pitwall.repro.Phase;
import dev.pitwall.repro.ReproResult;
import dev.pitwall.repro.script.Step;
import dev.pitwall.tools.Session;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Latest;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** One repro at a time, from the report to its result. */
final class ReproViewModel {
    final ObjectProperty<State> state = new SimpleObjectProperty<>(new State.Idle());
    final ObjectProperty<Standing> standing = new SimpleObjectProperty<>(Standing.AT_FIRST);
    final ObservableValue<Boolean> running = state.map(State.Running.class::isInstance);

    private final Background background;
    private final ReproUi.Services services;
    private final Consumer<ReproResult> onResult;
    private Scope run = Scope.untilCancelled();

    /** What the panel shows. */
    sealed interface State {
        record Idle() implements State {}

        record Running(BugReport report) implements State {}

        record Done(ReproResult repro) implements State {}

        record Failed(String message) implements State {}
    }

    /** The last word of each phase that has begun, which one is under way, and the shortest steps so far. */
    record Standing(Map<Phase, Phase.Update> phases, Phase current, List<Step> best) {
        static final Standing AT_FIRST = new Standing(Map.of(), Phase.RECORDING, List.of());

        Standing after(Phase.Update update) {
            Map<Phase, Phase.Update> known = new EnumMap<>(Phase.class);
            known.putAll(phases);
            known.put(update.phase(), update);
            return new Standing(known, update.phase(), update.best());
        }
    }

    ReproViewModel(Background background, ReproUi.Services services, Consumer<ReproResult> onResult) {
        this.background = background;
        this.services = services;
        this.onResult = onResult;
    }

    void start(BugReport report, Session session) {
        Scope scope = background.scope().child();
        run = scope;
        standing.set(Standing.AT_FIRST);
        state.set(new State.Running(report));
        Consumer<Standing> shown = new Latest<>(standing::set);
        AtomicReference<Standing> latest = new AtomicReference<>(Standing.AT_FIRST);
        background.run(
                unused -> {
                    services.stop().release();
                    return services.reproducer()
                            .get()
                            .reproduce(
                                    report,
                                    session,
                                    scope,
                                    update -> shown.accept(latest.updateAndGet(now -> now.after(update))));
                },
                repro -> {
                    state.set(new State.Done(repro));
                    onResult.accept(repro);
                },
                failure -> state.set(
                        failure.code() == ErrorCode.STOPPED
                                ? new State.Idle()
                                : new State.Failed(failure.getMessage())));
    }

    /** Ends the run, which still hands over the best that it has. */
    void stop() {
        run.cancel(new PitwallException(ErrorCode.STOPPED, "Stopped."));
    }

    void startOver() {
        state.set(new State.Idle());
    }
}
