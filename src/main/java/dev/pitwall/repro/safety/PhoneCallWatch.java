package dev.pitwall.repro.safety;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.device.telecom.PhoneCall;
import dev.pitwall.device.telecom.Telecom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Stops a search when a call starts, and ends the call if the search may have dialled it. */
final class PhoneCallWatch {
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration HANG_UP_POLL = Duration.ofMillis(200);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final String STILL_ON = " It may still be going on: end it on the unit.";

    private final Telecom telecom;
    private final Scope search;
    private final Set<String> knownBefore;
    private final Set<String> liveBefore;

    /** Not part of the search's scope: a call must be ended even if Stop comes first. */
    private final Scope watching = Scope.untilCancelled();

    private final Thread thread;
    private volatile @Nullable String finding;

    PhoneCallWatch(Telecom telecom, List<PhoneCall> before, Scope search) {
        this.telecom = telecom;
        this.search = search;
        this.knownBefore = ids(before);
        this.liveBefore = ids(before.stream().filter(PhoneCall::live).toList());
        this.thread = Threads.start("call-watch", () -> {
            while (finding == null && watching.pause(POLL)) {
                look();
            }
        });
    }

    /** Looks once more, for the last tap's call, and throws if there was one. */
    void finish() {
        watching.cancel();
        Threads.join(thread);
        if (finding == null) {
            look();
        }
        String found = finding;
        if (found != null) {
            throw new PitwallException(ErrorCode.POLICY_DENIED, found);
        }
    }

    private void look() {
        Scope scope = Scope.within(TIMEOUT);
        List<PhoneCall> started = read(scope).orElse(List.of()).stream()
                // Ids start again when Android restarts, but a call that was over does not come back to life.
                .filter(call -> call.live()
                        ? !liveBefore.contains(call.id())
                        : call.dialled() && !knownBefore.contains(call.id()))
                .toList();
        if (!started.isEmpty()) {
            search.cancel(new PitwallException(ErrorCode.POLICY_DENIED, "A call started during the search."));
            Set<String> dialled =
                    ids(started.stream().filter(PhoneCall::dialled).toList());
            finding = dialled.isEmpty()
                    ? "A call came in during the search, and was left alone. Search again when it is over."
                    : "A call was dialled during the search." + hangUp(dialled, scope);
        }
    }

    /** The key cannot be aimed, so it is pressed only while every call on the unit is one of these. */
    private String hangUp(Set<String> dialled, Scope scope) {
        Set<String> pressedFor = Set.of();
        do {
            Optional<List<PhoneCall>> calls = read(scope);
            if (calls.isEmpty()) {
                continue;
            }
            List<PhoneCall> live = calls.get().stream().filter(PhoneCall::live).toList();
            if (live.stream().noneMatch(call -> dialled.contains(call.id()))) {
                return pressedFor.isEmpty() ? " It is over." : " Pitwall ended it.";
            }
            if (!dialled.containsAll(ids(live))) {
                return " Pitwall did not hang up, as that could end another call." + STILL_ON;
            }
            if (live.stream().allMatch(PhoneCall::obeysEndKey) && !ids(live).equals(pressedFor)) {
                pressedFor = ids(live);
                try {
                    telecom.pressEndKey(scope);
                } catch (PitwallException e) {
                    return " Pitwall could not hang up. " + e.getMessage() + STILL_ON;
                }
            }
        } while (scope.pause(HANG_UP_POLL));
        return " Pitwall could not end it." + STILL_ON;
    }

    private Optional<List<PhoneCall>> read(Scope scope) {
        try {
            return telecom.calls(scope);
        } catch (PitwallException e) {
            LoggerFactory.getLogger(PhoneCallWatch.class).debug("No reading of the calls", e);
            return Optional.empty();
        }
    }

    private static Set<String> ids(List<PhoneCall> calls) {
        return calls.stream().map(PhoneCall::id).collect(Collectors.toSet());
    }
}
