package dev.pitwall.testing;

import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Invocation;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** The demo unit's car service as it stands, for a test that puts a command of its own in front of it. */
public record CarCommands(Command verbs, Command dump) {
    public static CarCommands of(DemoUnit unit) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        var named = new Invocation("car_service", List.of(), Map.of(), InputStream.nullInputStream(), nowhere, nowhere);
        return new CarCommands(
                unit.registry().services().find(named).orElseThrow(),
                unit.registry().dumps().find(named).orElseThrow());
    }
}
