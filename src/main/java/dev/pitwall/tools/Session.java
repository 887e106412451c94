package dev.pitwall.tools;

import dev.pitwall.core.Caller;
import dev.pitwall.device.DeviceController;
import java.util.List;

/**
 * One driver's standing at the gate: the window, an MCP connection, a command or a run.
 *
 * @param appsUnderTest the packages that logs for a model are scoped to; often empty
 * @param longLived whether the process outlives the call, so that background work can go on
 */
public record Session(
        Caller caller,
        Approver approver,
        DeviceChoice device,
        HostFolders folders,
        List<String> appsUnderTest,
        boolean longLived,
        SessionMemory memory) {

    public static Session of(Caller caller, Approver approver, HostFolders folders) {
        return new Session(
                caller, approver, new DeviceChoice.OnlyOne(), folders, List.of(), false, new SessionMemory());
    }

    /** A new run by another driver, allowed what this session is. What it is allowed later ends with it. */
    public Session forRun(Caller driver, Approver whoIsAsked) {

        return new Session(driver, whoIsAsked, device, folders, appsUnderTest, longLived, memory.inherited());
    }

    /** The same standing and memory, under another name. */
    public Session as(Caller other) {
        return new Session(other, approver, device, folders, appsUnderTest, longLived, memory);
    }

    public Session askingInstead(Approver whoIsAsked) {
        return new Session(caller, whoIsAsked, device, folders, appsUnderTest, longLived, memory);
    }

    public Session on(DeviceController controller) {
        return on(new DeviceChoice.Exactly(controller));
    }

    public Session on(DeviceChoice choice) {
        return new Session(caller, approver, choice, folders, appsUnderTest, longLived, memory);
    }

    public Session in(HostFolders other) {
        return new Session(caller, approver, device, other, appsUnderTest, longLived, memory);
    }

    public Session testing(List<String> packages) {
        return new Session(caller, approver, device, folders, List.copyOf(packages), longLived, memory);
    }

    public Session lasting() {
        return new Session(caller, approver, device, folders, appsUnderTest, true, memory);
    }
}
