package dev.pitwall.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.Secrets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputHoldbackTest {
    @ParameterizedTest
    @ValueSource(strings = {"Log in with sunshine", "Open Guest and use hunter2", "Unlock it: 4711", "用 sunshine 登录"})
    void holdsOrdersThatMayHaveAPassword(String orders) {
        assertThat(new OutputHoldback(orders).wouldHold(orders)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tune to 98.5, and press the Back key",
                "Turn Wi-Fi on in com.example.app2",
                "Track SHIPPING4711 to 1600 Main Street"
            })
    void holdsNothingOfOtherOrders(String orders) {
        assertThat(new OutputHoldback(orders).wouldHold(orders)).isFalse();
        assertThat(Secrets.known()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"The password is \"hunter2\".|hunter2", "Enter PIN 4711, then wait|4711", "密码是hunter2。|hunter2"})
    void whatIsCalledAPasswordIsOneAtOnce(String orders, String password) {
        assertThat(new OutputHoldback(orders).wouldHold(orders)).isFalse();
        assertThat(Secrets.known()).containsExactly(password);
    }

    @Test
    void whatWaitsGoesOutInOrderOnceThePasswordIsKnown() {
        List<String> printed = new ArrayList<>();
        OutputHoldback output = new OutputHoldback("Open Guest and use hunter2");
        List<String> lines = List.of("one", "I need hunter2", "three");
        lines.forEach(line -> output.send(line, () -> printed.add(Secrets.hide(line))));
        assertThat(printed).containsExactly("one");

        Secrets.remember("hunter2");
        output.send("four", () -> printed.add("four"));

        assertThat(printed).containsExactly("one", "I need [password]", "three", "four");
    }
}
