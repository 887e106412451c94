package dev.pitwall.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.ToolTrait;
import dev.pitwall.testing.Declarations;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToolTraitsTest {
    @Test
    void whateverMayEnterAPasswordIsDeclaredAsInput() {
        assertThat(with(ToolTrait.INPUT))
                .extracting(Tool::name)
                .containsExactlyInAnyOrder(
                        "tap",
                        "long_press",
                        "swipe",
                        "scroll",
                        "find_and_tap",
                        "input_text",
                        "press_key",
                        "global_action",
                        "rotary",
                        "vehicle_key");
    }

    @Test
    void aToolTakesTheArgumentsThatItsTraitsImply() {
        assertTakes(ToolTrait.ON_A_DISPLAY, "display");
        assertTakes(ToolTrait.FOR_A_USER, "user", "display");
        assertTakes(ToolTrait.AT_A_POINT, "x", "y");
    }

    @Test
    void stoppingTheAppIsNotHeldAgainstIt() {
        assertThat(with(ToolTrait.MAY_END_PROCESSES)).containsAll(with(ToolTrait.STOPS_THE_APP));
    }

    private static void assertTakes(ToolTrait trait, String... arguments) {
        assertThat(with(trait))
                .isNotEmpty()
                .allSatisfy(tool -> assertThat(tool.parameters().parameters())
                        .extracting(parameter -> parameter.name())
                        .contains(arguments));
    }

    private static List<Tool<?, ?>> with(ToolTrait trait) {
        return Declarations.TOOLS.all().stream().filter(tool -> tool.has(trait)).toList();
    }
}
