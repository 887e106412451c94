package dev.pitwall.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.PitwallProcess;
import dev.pitwall.testing.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A disk that really is full: a small tmpfs in a mount namespace, which needs no root and ends with its process. */
class FullDiskTest {
    @TempDir
    Path folder;

    @Test
    void nothingReportedSavedIsLostAndEachMessageNamesTheCause() throws IOException, InterruptedException {
        Path disk = Files.createDirectory(folder.resolve("disk"));
        assumeTrue(
                Eventually.exitCode(onSmallDisk(disk, List.of("true"))) == 0,
                "needs leave to mount in a user namespace");

        Process checks = onSmallDisk(disk, Programs.java(FullDiskChecks.class, disk.toString(), folder.toString()));

        String said = new String(checks.getInputStream().readAllBytes(), UTF_8);
        assertThat(Eventually.exitCode(checks)).as(said).isZero();
        assertThat(said).isEmpty();
    }

    @Test
    void resultsThatCannotBeWrittenAreAFailure() throws IOException, InterruptedException {
        File full = new File("/dev/full");
        assumeTrue(full.exists(), "needs " + full);

        Process tools =
                new PitwallProcess(folder).builder("tools").redirectOutput(full).start();

        assertThat(new String(tools.getErrorStream().readAllBytes(), UTF_8)).contains("is full", "Free some space");
        assertThat(Eventually.exitCode(tools)).isEqualTo(1);

        Process patrol = new PitwallProcess(folder)
                .builder("patrol", "--demo")
                .redirectOutput(full)
                .start();
        assertThat(new String(patrol.getErrorStream().readAllBytes(), UTF_8)).contains("is full");
        assertThat(Eventually.exitCode(patrol))
                .as("neither a pass nor a regression")
                .isEqualTo(125);
    }

    private static Process onSmallDisk(Path disk, List<String> program) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Programs.require("unshare").toString(),
                "--user",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount -t tmpfs -o size=4m disk \"$0\" && exec \"$@\"",
                disk.toString()));
        command.addAll(program);
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }
}
