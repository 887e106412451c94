package dev.pitwall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.pitwall.core.HostFiles;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code mvnw} on a machine with no Maven, against a mirror on loopback that serves a stand-in for one. */
@EnabledOnOs(OS.LINUX)
class MavenWrapperTest {
    @TempDir
    Path home;

    private String wrapper;
    private byte[] archive;
    private HttpServer mirror;

    @BeforeEach
    void serveAnArchive() throws IOException, InterruptedException {
        for (String program : List.of("curl", "gzip", "mkdir", "mktemp", "mv", "rm", "sha512sum", "tar")) {
            writeScript(home.resolve(program), "exec " + Programs.require(program) + " \"$@\"");
        }
        mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        wrapper = Files.readString(Path.of("mvnw"));
        String maven = "apache-maven-" + wrapper.replaceFirst("(?s).*\nversion=(\\S+).*", "$1");
        writeScript(home.resolve(maven + "/bin/mvn"), "echo Maven was given $1");
        shell("tar -czf archive " + maven);
        archive = Files.readAllBytes(home.resolve("archive"));
        mirror.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, archive.length);
            exchange.getResponseBody().write(archive);
            exchange.close();
        });
        mirror.start();
    }

    @AfterEach
    void stopServing() {
        if (mirror != null) {
            mirror.stop(0);
        }
    }

    @Test
    void anArchiveWithAnotherChecksumIsNeitherRunNorKept() throws IOException, InterruptedException {
        assertThat(shell(wrapper)).contains("does not match its checksum").doesNotContain("Maven was given");
        assertThat(home.resolve(".cache/pitwall")).isEmptyDirectory();
    }

    @Test
    void thePinnedArchiveIsFetchedOnceAndAgainIfDamaged()
            throws IOException, InterruptedException, NoSuchAlgorithmException {
        String checksum =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512").digest(archive));
        wrapper = wrapper.replaceFirst("\nsha512=\\w+", "\nsha512=" + checksum);

        assertThat(shell(wrapper)).contains("Downloading", "Maven was given two words");
        assertThat(shell(wrapper)).isEqualTo("Maven was given two words\n");
        shell("rm .cache/pitwall/*/bin/mvn");
        assertThat(shell(wrapper)).contains("Downloading", "Maven was given two words");
    }

    private static void writeScript(Path file, String line) {
        HostFiles.writeText(file, "#!/bin/sh\n" + line + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private String shell(String script) throws IOException, InterruptedException {
        String mirrorAddress = "http://127.0.0.1:" + mirror.getAddress().getPort();
        ProcessBuilder builder =
                new ProcessBuilder("/bin/sh", "-c", script, "mvnw", "two words").directory(home.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of("HOME", home.toString(), "PATH", home.toString(), "MVNW_MIRROR", mirrorAddress));
        Process process = builder.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        Eventually.exitCode(process);
        return said;
    }
}
