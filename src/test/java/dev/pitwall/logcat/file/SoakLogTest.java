package dev.pitwall.logcat.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.PitwallProcess;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoakLogTest {
    private static final int LINES = 600_000;
    private static final int HEAP_MEGABYTES = 48;

    @Test
    void aLogTwiceTheSizeOfTheHeapIsSearched(@TempDir Path folder) throws Exception {
        Path log = folder.resolve("soak.log");
        String rest = " is playing".repeat(12) + "\n";
        try (Writer out = Files.newBufferedWriter(log)) {
            for (int i = 0; i < LINES; i++) {
                out.write(
                        "03-01 10:00:00.123   412   412 " + (i % 1000 == 0 ? "E" : "I") + " Media: track " + i + rest);
            }
        }
        assertThat(Files.size(log)).isGreaterThan((2L * HEAP_MEGABYTES) << 20);

        Process pitwall = new PitwallProcess(folder)
                .with("JAVA_TOOL_OPTIONS", "-Xmx" + HEAP_MEGABYTES + "m -XX:ActiveProcessorCount=2")
                .builder("logcat", "--file", log.toString(), "--count", "level:error")
                .redirectErrorStream(true)
                .start();

        assertThat(new String(pitwall.getInputStream().readAllBytes(), UTF_8).lines())
                .contains(String.valueOf(LINES / 1000));
        assertThat(Eventually.exitCode(pitwall)).isZero();
    }
}
