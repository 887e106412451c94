package dev.pitwall.model.setup;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.model.http.Secret;
import dev.pitwall.model.http.WebProxy;
import dev.pitwall.settings.Settings;
import dev.pitwall.store.Database;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here opens a connection. */
class ModelSettingsTest {
    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();
    private Database database;
    private Settings settings;
    private ModelSettings models;

    @BeforeEach
    void open() {
        database = new Database(folder.resolve("pitwall.db"));
        settings = new Settings(database, environment, folder);
        models = new ModelSettings(settings);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void saysWhatIsMissing() {
        environment.put("ANTHROPIC_API_KEY", "sk-one");
        assertFails(ErrorCode.MODEL_NOT_CONFIGURED, models::current).contains("No model is set up", "--provider");
        environment.put("PITWALL_PROVIDER", "Kimi");
        assertFails(ErrorCode.MODEL_NOT_CONFIGURED, models::current).contains("KIMI_API_KEY");
        environment.put("PITWALL_PROVIDER", "ollama");
        assertFails(ErrorCode.MODEL_NOT_CONFIGURED, models::current).contains("--model");
        environment.put("PITWALL_PROVIDER", "gemini");
        assertFails(ErrorCode.ARGS_INVALID, models::current).contains("one of anthropic, openai");
    }

    @Test
    void aSavedKeyStaysWithItsProviderAndOutOfSight() {
        settings.save(ModelSettings.PROVIDER, Optional.of(Provider.MOONSHOT));
        settings.save(ModelSettings.key(Provider.MOONSHOT), " sk-saved\n");

        ModelConfig config = models.current();
        assertThat(config.key().value()).isEqualTo("sk-saved");
        assertThat(config.toString()).contains("kimi-k3", "saved in Settings").doesNotContain("sk-saved");
        environment.put("PITWALL_PROVIDER", "openai");
        assertThat(models.problem()).get().asString().contains("needs an API key");
    }

    @Test
    void anAddressFromTheProjectFileGetsOnlyThatFilesKey() throws IOException {
        Files.writeString(
                folder.resolve("config.env"),
                "PITWALL_PROVIDER=openai\nPITWALL_BASE_URL=http://127.0.0.1:9/v1\nOPENAI_API_KEY=sk-file\n");
        assertThat(models.current().key().value()).isEqualTo("sk-file");

        environment.put("PITWALL_API_KEY", "sk-mine");
        assertThat(models.current().key()).isEqualTo(Secret.NONE);
        assertThat(models.current().keyOrigin()).contains("gets only a key from config.env");
    }

    @Test
    void aSavedKeyNeverGoesToAnAddressFromTheProjectFile() throws IOException {
        settings.save(ModelSettings.key(Provider.ANTHROPIC), "sk-saved");
        Files.writeString(
                folder.resolve("config.env"), "PITWALL_PROVIDER=anthropic\nPITWALL_BASE_URL=http://127.0.0.1:9\n");
        assertThat(models.current().key()).isEqualTo(Secret.NONE);
    }

    @Test
    void aSicoEndpointSelectsTheHubUnlessAProviderIsNamedAsFirmly() {
        settings.save(ModelSettings.PROVIDER, Optional.of(Provider.OLLAMA));
        environment.put("SICO_ENDPOINT", "http://127.0.0.1:9/");
        assertThat(models.current().hub().service("project/asset"))
                .hasToString("http://127.0.0.1:9/api/sico/project/asset");

        environment.put("PITWALL_PROVIDER", "kimi");
        assertThat(models.provider()).contains(Provider.KIMI);
        assertThat(models.sico()).isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "PITWALL_BASE_URL, localhost:8000",
        "PITWALL_BASE_URL, http://me:hunter2@localhost",
        "PITWALL_API_KEY, hunter2 more"
    })
    void refusesAMistypedValueWithoutQuotingIt(String variable, String value) {
        environment.putAll(Map.of("PITWALL_PROVIDER", "openai", variable, value));
        assertFails(ErrorCode.ARGS_INVALID, models::current).doesNotContain("hunter2");
    }

    @Test
    void theProxySparesThisMachineAndItsExceptions() {
        environment.putAll(Map.of("HTTPS_PROXY", "proxy.invalid:3128", "NO_PROXY", "other, .lab.invalid"));
        WebProxy proxy = new WebProxy(settings);

        assertThat(proxy.select(URI.create("https://slab.invalid/v1")).get(0).address())
                .isEqualTo(InetSocketAddress.createUnresolved("proxy.invalid", 3128));
        assertThat(proxy.select(URI.create("https://gpu.lab.invalid"))).containsExactly(Proxy.NO_PROXY);
        assertThat(proxy.select(URI.create("http://localhost:11434"))).containsExactly(Proxy.NO_PROXY);
    }
}
