package dev.pitwall.demo.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.Programs;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** The machine's own FFmpeg programs, as an independent decoder. */
final class Ffmpeg {
    private Ffmpeg() {}

    /** {@code WIDTH,HEIGHT} of each frame. Any complaint from the decoder is in the list too. */
    static List<String> frameSizes(Path video) throws Exception {
        return probe(video, "frame=width,height");
    }

    static List<String> probe(Path video, String entries) throws Exception {
        return new String(run("ffprobe", "-show_entries", entries, "-of", "csv=p=0", video.toString()), UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
    }

    static BufferedImage lastFrame(Path video) throws Exception {
        Path still = video.resolveSibling("last.bmp");
        assertThat(run("ffmpeg", "-i", video.toString(), "-update", "1", "-y", still.toString()))
                .asString(UTF_8)
                .isEmpty();
        return ImageIO.read(still.toFile());
    }

    private static byte[] run(String program, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(Programs.require(program).toString(), "-v", "error"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        byte[] output = process.getInputStream().readAllBytes();
        Eventually.exitCode(process);
        return output;
    }
}
