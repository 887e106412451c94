package dev.pitwall.tools.elements;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.tools.OnDemoUnit;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class ElementToolsTest extends OnDemoUnit {
    @Test
    void theTreeAndTheTapFollowTheChosenDisplay() {
        List<String> input = new CopyOnWriteArrayList<>();
        bench.unit().registry().programs().add("input", call -> {
            input.add(String.join(" ", call.args()));
            return 0;
        });
        List<String> cluster = texts(2);

        assertThat(cluster).contains("km/h");
        assertThat(texts(0)).isNotEmpty().doesNotContain("km/h");
        assertFails(ErrorCode.UI_UNAVAILABLE, () -> texts(1)).contains("display 1");

        call("find_and_tap", "{'text': 'km/h', 'display': 2}");
        assertThat(input).singleElement().asString().startsWith("-d 2 tap ");
    }

    @Test
    void aDumpThatNeverIdlesIsNotAnsweredWithAnOldOne() {
        console("uiautomator dump");
        assertThat(texts(0)).isNotEmpty();

        bench.unit().faults().enable(Fault.UI_NEVER_IDLE);

        assertFails(ErrorCode.UI_UNAVAILABLE, () -> texts(0)).contains("could not get idle state", "screenshot");
    }

    private static List<String> texts(int display) {
        return call("get_ui_hierarchy", "{'display': %d}", display).findValuesAsText("text");
    }
}
