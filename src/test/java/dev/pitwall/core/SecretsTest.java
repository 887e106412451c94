package dev.pitwall.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SecretsTest {

    @Test
    void hidesAPasswordHoweverItIsQuoted() {
        Secrets.remember("it's \"a\" <b>&1");

        assertThat(List.of(
                        "it's \"a\" <b>&1",
                        "it's \\\"a\\\" <b>&1",
                        "it%27s+%22a%22+%3Cb%3E%261",
                        "it%27s%20%22a%22%20%3Cb%3E%261",
                        "it&apos;s &quot;a&quot; &lt;b&gt;&amp;1",
                        "it'\\''s \"a\" <b>&1",
                        "it's%s\"a\"%s<b>&1"))
                .allSatisfy(
                        quoted -> assertThat(Masking.mask("x" + quoted + "y")).isEqualTo("x[password]y"));
    }

    @Test
    void aPlainWordOrNumberIsHiddenOnlyWhereItStandsAlone() {
        Secrets.remember("media");
        Secrets.remember("4711");

        assertThat(Secrets.hide("Wrong code 4711. Tried media, /login/media"))
                .isEqualTo("Wrong code [password]. Tried [password], /login/[password]");
        String crash = "Process: com.example.media, PID: 4711 at 12.4711 s, 147110 bytes of multimedia";
        assertThat(Secrets.hide(crash)).isEqualTo(crash);
    }

    @Test
    void theLongerOfTwoPasswordsIsHiddenWhole() {
        Secrets.remember("hunter2");
        Secrets.remember("hunter2!x");
        Secrets.remember("pass");

        assertThat(Secrets.hide("hunter2!x hunter2")).isEqualTo("[password] [password]");
    }

    @Test
    void jsonKeepsItsShape() {
        Secrets.remember("4711");
        JsonNode given = Json.read("{\"x\":4711,\"steps\":[{\"text\":\"4711\"}]}", JsonNode.class);

        assertThat(Secrets.hide(given)).hasToString("{\"x\":4711,\"steps\":[{\"text\":\"[password]\"}]}");
        assertThat(given.at("/steps/0/text").asText()).isEqualTo("4711");
    }

    @Test
    void listenersHearOfEachPasswordOnce() {
        List<String> heard = new ArrayList<>();
        Subscription listening = Secrets.onLearned(heard::add);
        try (listening) {
            List.of("hunter2", "ab", "hunter2").forEach(Secrets::remember);
        }

        assertThat(heard).containsExactly("hunter2");
    }
}
