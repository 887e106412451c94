package dev.pitwall.demo.os.system;

import dev.pitwall.demo.os.Text;
import java.util.ArrayList;
import java.util.List;

/** Calls through a paired phone. No app on the unit places one; a test does. */
public final class Telecom {
    private final List<Call> calls = new ArrayList<>();

    private enum State {
        DIALING,
        RINGING,
        ON_HOLD,
        DISCONNECTED
    }

    private record Call(boolean outgoing, State state) {}

    /** Puts any other call on hold. */
    public synchronized void dial() {
        calls.replaceAll(call -> call.state == State.DIALING ? new Call(call.outgoing, State.ON_HOLD) : call);
        calls.add(new Call(true, State.DIALING));
    }

    public synchronized void ring() {
        calls.add(new Call(false, State.RINGING));
    }

    public synchronized long liveCalls() {
        return calls.stream().filter(call -> call.state != State.DISCONNECTED).count();
    }

    /** Ends or rejects the call in front. */
    public synchronized void endCall() {
        for (int i = calls.size() - 1; i >= 0; i--) {
            if (calls.get(i).state != State.DISCONNECTED) {
                calls.set(i, new Call(calls.get(i).outgoing, State.DISCONNECTED));
                return;
            }
        }
    }

    /** {@code dumpsys telecom}, without its audio, accounts and events. */
    public synchronized String dump() {
        StringBuilder current = new StringBuilder();
        StringBuilder analytics = new StringBuilder();
        for (int id = 1; id <= calls.size(); id++) {
            Call call = calls.get(id - 1);
            if (call.state != State.DISCONNECTED) {
                current.append(Text.format(
                        "    [Call id=TC@%d, state=%s, tpac=ComponentInfo{com.android.bluetooth/com.android.bluetooth.hfpclient."
                                + "HfpClientConnectionService}, ***, UserHandle{0}, cmgr=null, handle=tel:*********42, vidst=A,"
                                + " childs(0), has_parent(false), cap=[ mut], prop=[]], voip=false\n",
                        id, call.state));
            }
            analytics.append(Text.format(
                    "  Call TC@%d: {\n      direction: %s\n      isEmergency: false\n  }\n",
                    id, call.outgoing ? "OUTGOING" : "INCOMING"));
        }
        return "CallsManager: \n  mCalls: \n" + current + "  mCallAudioManager:\nAnalytics:\n" + analytics;
    }
}
