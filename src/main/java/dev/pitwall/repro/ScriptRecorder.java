package dev.pitwall.repro;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.journal.JournalEntry;
import dev.pitwall.repro.screen.AnchoredSteps;
import dev.pitwall.repro.script.JournalSteps;
import dev.pitwall.repro.script.ScriptFormat;
import dev.pitwall.repro.script.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Records what a person does as steps. It reads the UI tree whenever they pause, so that a touch that follows can be
 * tied to its element; one that comes before the tree does stays a coordinate.
 */
public final class ScriptRecorder {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration TO_SETTLE = Duration.ofMillis(200);
    /** A call is dated when it begins and written down when it ends, and a touch can be held for a minute. */
    private static final Duration MAX_CALL_DURATION = Duration.ofSeconds(70);

    private final DeviceController device;
    private final int display;
    private final InputHistory recordings;
    private final Instant began = Instant.now();
    private final List<Look> looks = new ArrayList<>();
    private final Set<JournalEntry> heard = new LinkedHashSet<>();
    private Instant heardUntil = began;

    private record Look(Instant from, Instant to, Optional<ScreenModel> page) {}

    /** It records from now on. */
    public ScriptRecorder(DeviceController device, int display, InputHistory recordings) {
        this.device = device;
        this.display = display;
        this.recordings = recordings;
    }

    /** Follows the person until {@code scope} ends or the script is full, and gives all their steps. */
    public List<Step> follow(Scope scope, Consumer<List<Step>> soFar) {
        int told = 0;
        List<Step> steps = List.of();
        do {
            List<JournalEntry> calls = calls();
            Instant idleSince = idleSince(calls, Instant.MAX);
            if (calls.size() != told) {
                told = calls.size();
                steps = steps(calls);
                soFar.accept(steps);
            }
            boolean looked =
                    !looks.isEmpty() && !looks.get(looks.size() - 1).from().isBefore(idleSince);
            if (!looked && Instant.now().isAfter(idleSince.plus(TO_SETTLE))) {
                look(scope);
            }
        } while (steps.size() < ScriptFormat.MAX_STEPS && scope.pause(POLL));
        return steps(calls()).stream().limit(ScriptFormat.MAX_STEPS).toList();
    }

    private void look(Scope scope) {
        Instant from = Instant.now();
        Optional<ScreenModel> page;
        try {
            page = Optional.of(new ScreenModel(device.elements().dump(display, scope)));
        } catch (PitwallException noTree) {
            page = Optional.empty();
        }
        looks.add(new Look(from, Instant.now(), page));
    }

    /** Asks only for the latest, since the flight recorder may have pruned the first touches of a long recording. */
    private List<JournalEntry> calls() {
        Instant from = Collections.max(List.of(began, heardUntil.minus(MAX_CALL_DURATION)));
        heardUntil = Instant.now();
        heard.addAll(recordings.between(device.key(), from, heardUntil));
        return heard.stream().sorted(Comparator.comparing(JournalEntry::time)).toList();
    }

    private List<Step> steps(List<JournalEntry> calls) {
        return JournalSteps.withoutNeedlessWaits(JournalSteps.of(calls, (call, step) -> {
            Instant idleSince = idleSince(calls, call.time());
            return looks.stream()
                    .filter(look -> step.display() == display
                            && !look.from().isBefore(idleSince)
                            && !look.to().isAfter(call.time()))
                    .flatMap(look -> look.page().stream())
                    .findFirst()
                    .map(page -> AnchoredSteps.of(step, page))
                    .orElse(step);
        }));
    }

    /** When the last call that began before {@code time} ended. */
    private Instant idleSince(List<JournalEntry> calls, Instant time) {
        return calls.stream()
                .filter(call -> call.time().isBefore(time))
                .map(call -> call.time().plus(call.duration()))
                .reduce(began, (earlier, later) -> later);
    }
}
