package dev.pitwall.app;

import dev.pitwall.agent.interactive.InteractiveAgent;
import dev.pitwall.device.DeviceController;
import dev.pitwall.incident.Incidents;

/** Gives tests in other packages the agent of a wired Pitwall. */
public final class AgentAccess {
    private AgentAccess() {}

    public static void touchMirror(Wiring wiring, DeviceController device) {
        wiring.mirror().personInput().publish(device);
    }

    public static Incidents incidents(Wiring wiring) {
        return wiring.monitor().incidents();
    }

    public static InteractiveAgent interactiveAgent(Wiring wiring) {
        return wiring.agent().interactiveAgent();
    }
}
