package dev.pitwall.core;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void textReadsTheSameWhateverItsByteOrderMark(String encoding) throws IOException {
        Path file = Files.write(folder.resolve("note"), "\ufeffGrüße".getBytes(Charset.forName(encoding)));
        assertThat(HostFiles.readText(file, 100)).isEqualTo("Grüße");
    }

    @ParameterizedTest
    @CsvSource({"GBK, 打开收音机", "windows-1252, 21 °C"})
    void textInAnotherEncodingIsRefusedUnlessItsReaderCanDoWithoutSomeOfIt(String encoding, String text)
            throws IOException {
        Path file = Files.write(folder.resolve("cases"), ("id " + text).getBytes(Charset.forName(encoding)));
        assertFails(ErrorCode.FILE_INVALID, () -> HostFiles.readText(file, 100))
                .contains(file + " is not UTF-8", "Save it again as UTF-8");
        assertThat(HostFiles.readTextLeniently(file, 100)).startsWith("id ").contains("\uFFFD");
    }

    @Test
    void writingThroughALinkKeepsTheLink() throws IOException {
        Path target = Files.writeString(folder.resolve("target"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), target);
        HostFiles.writeText(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(target).hasContent("new");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivateWhenReplaced() throws IOException {
        Path file = folder.resolve("report");
        HostFiles.createPrivate(file);

        HostFiles.writeText(file, "new");

        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aFileWhereAFolderShouldBeIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "");
        assertFails(ErrorCode.LOCAL_FILE_FAILED, () -> HostFiles.writeText(file.resolve("report"), ""))
                .contains(file + " is a file, not a folder");
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        Path file = Files.write(folder.resolve("big"), new byte[2049]);
        assertFails(ErrorCode.FILE_INVALID, () -> HostFiles.readText(file, 2048))
                .contains("limit of 2 KB");
    }

    @Test
    void aFailedWriteLeavesTheGoodFileAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("report"), "good");
        assertFails(
                        ErrorCode.LOCAL_FILE_FAILED,
                        () -> HostFiles.write(file, out -> {
                            out.write(1);
                            throw new IOException("No space left on device");
                        }))
                .contains("is full");
        assertThat(file).hasContent("good");
        assertThat(folder.toFile().list()).containsExactly("report");
    }
}
