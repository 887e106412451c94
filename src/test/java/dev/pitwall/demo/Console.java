package dev.pitwall.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.demo.os.process.DeviceProcess;
import dev.pitwall.testing.QuickUnit;

/** A demo unit for one test, driven from its own console. */
public final class Console implements AutoCloseable {
    private final DemoUnit unit;

    public Console() {
        this(DemoOptions.defaults());
    }

    public Console(DemoOptions options) {
        unit = QuickUnit.start(options);
    }

    public DemoUnit unit() {
        return unit;
    }

    /** The output of a command that must succeed quietly, without the last line end. */
    public String run(String line) {
        DemoUnit.ShellResult result = unit.shell(line);
        assertThat(result.stderr()).as(line).isEmpty();
        assertThat(result.exitCode()).as(line + "\n" + result.stdout()).isZero();
        return result.stdout().replaceFirst("\n\\z", "");
    }

    /** All that a command printed, which must have ended with that exit code. */
    public String exits(int exitCode, String line) {
        DemoUnit.ShellResult result = unit.shell(line);
        assertThat(result.exitCode()).as(line).isEqualTo(exitCode);
        return (result.stdout() + result.stderr()).strip();
    }

    public DeviceProcess start(String packageName) {
        return unit.android().processes().start(packageName, packageName + "/.Main");
    }

    @Override
    public void close() {
        unit.close();
    }
}
