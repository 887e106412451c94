package dev.pitwall.device.elements;

import static dev.pitwall.testing.Failures.assertFails;
import static java.util.concurrent.CompletableFuture.supplyAsync;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.UiAutomation;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.repro.sim.Commands;
import dev.pitwall.testing.Bench;
import dev.pitwall.testing.Eventually;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ElementsTest {
    private final AtomicInteger dumps = new AtomicInteger();

    @TempDir
    Path folder;

    private Bench bench;

    @AfterEach
    void stopUnit() {
        bench.close();
    }

    @Test
    void aScreenThatNeverIdlesGetsOneWholeWaitAndIsReadOnceItRests() {
        bench = Bench.demo(folder);
        Command real = program("uiautomator");
        uiautomator(call -> switch (dumps.incrementAndGet()) {
            case 1 -> call.fail(0, "ERROR: could not get idle state.");
            case 2 -> hang();
            default -> real.run(call);
        });

        assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(0)).contains("never goes idle");
        assertThat(dumps).hasValue(1);
        assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(0)).contains("never goes idle");
        assertThat(dump(0).front().packageName()).contains("launcher");
    }

    @Test
    void onlyTheScreenThatWasBusyHasItsWaitCutShort() {
        bench = Bench.demo(folder);
        Command timeout = program("timeout");
        bench.unit().registry().programs().add("timeout", call -> {
            dumps.incrementAndGet();
            return timeout.run(call);
        });
        bench.unit().faults().enable(Fault.UI_NEVER_IDLE);
        assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(0));
        bench.unit().faults().disable(Fault.UI_NEVER_IDLE);

        bench.call("launch_app", "{'package': 'com.example.radio'}");
        dump(0);
        assertThat(dumps).hasValue(0);

        bench.call("press_key", "{'key': 'HOME'}");
        dump(0);
        dump(0);
        assertThat(dumps).as("forgotten once it has been read").hasValue(1);
    }

    @Test
    void aWindowWithNoRootIsNeitherAnEmptyScreenNorAMovingOne() {
        bench = Bench.demo(folder);
        bench.unit().faults().enable(Fault.UI_NULL_ROOT);
        assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(0)).contains("no root").doesNotContain("idle", "moving");

        Dumps.serve(bench.unit(), Dumps.screen(Dumps.BAR, Dumps.window("APPLICATION", 0, "[0,0][1920,720]", "")));
        assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(0)).contains("no root");
    }

    @Test
    void anotherClientIsNamedAndTheCrashThatItCausesIsNoIncident() {
        bench = Bench.demo(folder);
        UiAutomation.Connection appium =
                bench.unit().android().uiAutomation().connect().orElseThrow();

        try (appium) {
            assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(0)).contains("Another client holds UiAutomation");
        }

        assertThat(bench.unit()
                        .shell("dumpsys dropbox --print system_server_crash")
                        .stdout())
                .contains("already registered");
        assertThat(bench.call("crash_report", "{}").required("crashes")).isEmpty();
    }

    @Test
    void anAndroidThatDumpsOnlyTheFocusedDisplayLendsItsElementsToNoOther() {
        bench = Bench.demo(folder);
        Command real = program("uiautomator");
        uiautomator(call -> real.run(call.as(
                call.name(),
                call.args().stream().filter(word -> !word.equals("--windows")).toList())));

        assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(2)).contains("display 0 and not display 2");
        bench.unit().shell("input -d 2 tap 5 5");

        assertFails(ErrorCode.UI_UNAVAILABLE, () -> dump(0)).contains("display 2 and not display 0");
        assertThat(dump(2).front().packageName()).contains("cluster");
    }

    @Test
    void aDumpWaitsForAnotherProcessesUntilThatIsKilled() throws IOException {
        bench = Bench.throughAdb(folder);
        Command real = program("uiautomator");
        uiautomator(call -> dumps.incrementAndGet() == 1 ? hang() : real.run(call));
        Process other = bench.commandLine().builder("call", "get_ui_hierarchy").start();
        CompletableFuture<UiTree> ours;
        try {
            Eventually.until(() -> dumps.get() == 1);

            assertFails(
                    ErrorCode.ADB_KILLED,
                    () -> bench.device().elements().dump(0, bench.scope().limitedTo(Duration.ofMillis(300))));
            assertThat(dumps).hasValue(1);
            ours = supplyAsync(() -> dump(0));
        } finally {
            other.destroyForcibly();
        }

        assertThat(Eventually.result(ours).elements()).isNotEmpty();
    }

    private UiTree dump(int display) {
        return bench.device().elements().dump(display, bench.scope());
    }

    private Command program(String name) {
        return Commands.program(bench, name);
    }

    private void uiautomator(Command command) {
        bench.unit().registry().programs().add("uiautomator", command);
    }

    private static int hang() throws InterruptedException {
        new CountDownLatch(1).await();
        return 0;
    }
}
