package dev.pitwall.settings;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.strings;

import dev.pitwall.adb.AdbProgram;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.store.Database;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final Setting<Integer> STEPS =
            Setting.number("steps", 60, 0, 100).orVariables("STEPS");

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private Database database;

    @BeforeEach
    void open() {
        database = new Database(folder.resolve("pitwall.db"));
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void eachSourceBeatsTheOneBefore() throws IOException {
        assertThat(settings().get(STEPS)).isEqualTo(60);
        settings().save(STEPS, 1);
        assertThat(settings().get(STEPS)).isEqualTo(1);
        Files.writeString(folder.resolve("config.env"), "STEPS=2");
        assertThat(settings().resolve(STEPS)).isEqualTo(new Settings.Resolved<>(2, Settings.Source.PROJECT_FILE));
        environment.put("STEPS", "3");
        Settings settings = settings();
        assertThat(settings.get(STEPS)).isEqualTo(3);
        settings.override(STEPS, 0);
        assertThat(settings.get(STEPS)).isZero();
    }

    @Test
    void aProjectFileThatIsNotUtf8IsRefusedIfThatGarblesAValue() throws IOException {
        Charset windows = Charset.forName("windows-1252");
        Files.writeString(folder.resolve("config.env"), "# für den Prüfstand\nSTEPS=2 # größer", windows);
        assertThat(settings().get(STEPS)).isEqualTo(2);

        Files.writeString(folder.resolve("config.env"), "STEPS=2\nFOLDER=Prüfstand", windows);
        assertFails(ErrorCode.FILE_INVALID, () -> settings().get(STEPS)).contains("config.env is not UTF-8");
    }

    @Test
    void aProgramToRunNeverComesFromTheProjectFile() throws IOException {
        Files.writeString(folder.resolve("config.env"), "PITWALL_ADB=./planted");
        assertThat(settings().get(AdbProgram.PATH)).isEmpty();
    }

    @Test
    void aBadValueNamesItsVariableAndWhatIsAllowed() {
        environment.put("STEPS", "many");
        assertFails(ErrorCode.ARGS_INVALID, () -> settings().get(STEPS))
                .isEqualTo("STEPS is \"many\", and must be a whole number from 0 to 100.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A=b#c d",
                "export A='b#c d'\r\n",
                "# note\n\n  A = \"b#c d\"  # why",
                "A=b#c d # why\n",
                "A=old\nA=b#c d"
            })
    void theProjectFileReadsAsPeopleTypeIt(String text) {
        assertThat(ConfigFile.parse(text).variables()).containsExactly(Map.entry("A", "b#c d"));
    }

    @Test
    void aLineThatIsNoAssignmentIsNamedButNotQuoted() {
        assertFails(ErrorCode.FILE_INVALID, () -> ConfigFile.parse("A=1\nsk-secret"))
                .contains("Line 2")
                .doesNotContain("sk-secret");
    }

    @Test
    void anyQuotedValueReadsBack() {
        qt().withFixedSeed(1)
                .forAll(strings()
                        .betweenCodePoints(' ', '~')
                        .ofLengthBetween(0, 40)
                        .map(text -> text.replace("'", "")))
                .checkAssert(value -> assertThat(
                                ConfigFile.parse("A='" + value + "'").variables())
                        .containsEntry("A", value));
    }

    private Settings settings() {
        return new Settings(database, environment, folder);
    }
}
