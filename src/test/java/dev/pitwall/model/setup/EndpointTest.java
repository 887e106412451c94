package dev.pitwall.model.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here opens a connection. */
class EndpointTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            OPENAI,    https://api.openai.com/v1,                  RESPONSES,        https://api.openai.com/v1
            OPENAI,    https://API.openai.com,                     RESPONSES,        https://API.openai.com/v1
            OPENAI,    https://eu.api.openai.com/v1,               RESPONSES,        https://eu.api.openai.com/v1
            OPENAI,    https://api.openai.com/v1/chat/completions, RESPONSES,        https://api.openai.com/v1
            OPENAI,    https://api.openai.com.lab.invalid/v1,      CHAT_COMPLETIONS, https://api.openai.com.lab.invalid/v1
            OPENAI,    https://lab.invalid/v1beta/openai,          CHAT_COMPLETIONS, https://lab.invalid/v1beta/openai
            OPENAI,    https://lab.invalid/openai/v1/responses,    RESPONSES,        https://lab.invalid/openai/v1
            OPENAI,    http://lab.invalid:11434/v1,                OLLAMA,           http://lab.invalid:11434
            OLLAMA,    http://lab.invalid/ollama/api/chat,         OLLAMA,           http://lab.invalid/ollama
            OLLAMA,    http://api,                                 OLLAMA,           http://api
            MOONSHOT,  https://api.moonshot.cn/v1,                 CHAT_COMPLETIONS, https://api.moonshot.cn/v1
            KIMI,      https://api.kimi.com/coding,                ANTHROPIC,        https://api.kimi.com/coding/v1
            ANTHROPIC, http://lab.invalid:11434/v1/messages,       ANTHROPIC,        http://lab.invalid:11434/v1
            """)
    void theAddressDecidesWhatIsSpokenFirst(Provider provider, URI address, Provider.Protocol protocol, String base) {
        assertThat(Endpoint.candidates(provider, address)).first().isEqualTo(new Endpoint(protocol, base));
    }
}
