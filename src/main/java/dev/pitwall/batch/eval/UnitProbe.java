package dev.pitwall.batch.eval;

import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.Element.Trait;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.live.LogFeeds;
import dev.pitwall.repro.script.Step;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.Gate;
import dev.pitwall.tools.Session;
import java.util.List;
import java.util.stream.Stream;

/** Reads the demo unit's state, as any device's is read: from its log and its screens. */
public final class UnitProbe {
    private final DeviceController device;
    private final Gate gate;
    private final Session session;
    private final LogFeeds logs;
    private final Scope scope;

    public UnitProbe(DeviceController device, Gate gate, Session session, LogFeeds logs, Scope scope) {
        this.device = device;
        this.gate = gate;
        this.session = session.forRun(new Caller(Caller.Kind.SCRIPT, "evaluation"), Approver.NOBODY)
                .on(device);
        this.logs = logs;
        this.scope = scope;
    }

    /** A state that cannot be reached, such as a tab behind a dialog that was left open, does not hold. */
    public boolean confirms(EvalTask task) {
        try {
            return task.achieved().test(this);
        } catch (PitwallException failure) {
            if (failure.code() != ErrorCode.ELEMENT_NOT_FOUND) {
                throw failure;
            }
            return false;
        }
    }

    boolean logged(String tag, String words) {
        return messages(tag).anyMatch(message -> message.contains(words));
    }

    /** Only the last line counts, so that a state that was reached and then undone does not. */
    boolean lastLogged(String tag, String words) {
        return messages(tag).reduce("", (earlier, later) -> later).contains(words);
    }

    boolean shows(String label) {
        return elements().anyMatch(element -> element.label().equals(label));
    }

    /** Whether the control that holds these words is checked or selected. */
    boolean isOn(String label) {
        return elements()
                .filter(element -> element.is(Trait.CLICKABLE) || element.is(Trait.CHECKABLE))
                .map(control -> Element.withDescendants(List.of(control)))
                .filter(parts -> parts.stream().anyMatch(part -> part.label().equals(label)))
                .flatMap(List::stream)
                .anyMatch(part -> part.is(Trait.CHECKED) || part.is(Trait.SELECTED));
    }

    UnitProbe open(String app) {
        return call(Step.onApp(Step.LAUNCH_APP, new PackageName(app)));
    }

    UnitProbe tap(String text) {
        return call(Step.findAndTap(new Selector(text, null, null, null), null));
    }

    private UnitProbe call(Step step) {
        gate.call(step.call(), session, scope, Progress.IGNORED);
        return this;
    }

    private Stream<Element> elements() {
        return device.elements().dump(0, scope).front().elements().stream();
    }

    private Stream<String> messages(String tag) {
        return logs.dump(device, scope).stream()
                .filter(entry -> entry.tag().equals(tag))
                .map(LogEntry::message);
    }
}
