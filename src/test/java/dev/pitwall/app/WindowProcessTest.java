package dev.pitwall.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.testing.Programs;
import dev.pitwall.testing.WindowBench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;

/** How the window's process begins and ends. */
class WindowProcessTest {
    /** On a real X server, because headless JavaFX has a shutdown hook of its own. */
    @Test
    void sigtermClosesEverythingAsTheCloseButtonDoes(@TempDir Path folder) throws IOException, InterruptedException {
        Process screen = new ProcessBuilder(Programs.require("Xvfb").toString(), "-displayfd", "1")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        PitwallProcess pitwall = new PitwallProcess(folder)
                .with("DISPLAY", ":" + screen.inputReader(UTF_8).readLine());
        Path said = folder.resolve("said");
        Process window = pitwall.builder("--demo")
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        try (Wiring other = new Wiring(pitwall.environment(), folder)) {
            // Once the log and the recording are being saved, the window has finished opening.
            Eventually.holds(() -> {
                assumeFalse(Files.readString(said).contains("No window can open"), "needs GTK 3 and a font");
                assertThat(leases(other)).anyMatch(lease -> lease.startsWith("logcat/"));
                assertThat(leases(other)).anyMatch(lease -> lease.startsWith("recorder/"));
            });

            window.destroy();

            assertThat(Eventually.exitCode(window)).isEqualTo(128 + 15);
            assertThat(leases(other)).isEmpty();
            assertThat(Files.readString(said)).doesNotContain("Exception", "pitwall:");
        } finally {
            window.destroyForcibly();
            screen.destroy();
        }
    }

    @Test
    void aFailureToStartIsShownUntilDismissed() {
        WindowBench.startToolkit();
        PitwallException failure = new PitwallException(ErrorCode.DATABASE_DAMAGED, "The database is damaged.");
        FxRobot robot = new FxRobot();

        CompletableFuture<Void> shown =
                CompletableFuture.runAsync(() -> FailureDialog.show(failure, Scope.untilCancelled()));

        WindowBench.awaitUi(() -> robot.lookup(failure.getMessage()).tryQuery().isPresent());
        assertThat(shown).isNotDone();
        WindowBench.doOnUi(
                () -> robot.lookup(".dialog-pane .button").queryAs(Button.class).fire());
        Eventually.until(shown::isDone);
    }

    private static List<String> leases(Wiring wiring) {
        return wiring.core().database().query("SELECT resource FROM leases", row -> row.text("resource"));
    }
}
