package dev.pitwall.tools.elements;

import static dev.pitwall.device.elements.Dumps.app;
import static dev.pitwall.device.elements.Dumps.button;
import static dev.pitwall.device.elements.Dumps.screen;
import static dev.pitwall.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Masking;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.device.elements.Dumps;
import dev.pitwall.repro.sim.Commands;
import dev.pitwall.tools.OnDemoUnit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

/** The element tools on trees that real units give, and the demo unit does not. */
class OddTreesTest extends OnDemoUnit {
    @Test
    void textIsFoundAsAPersonTypesIt() throws IOException {
        serve("narrow-space-and-line-break.xml");

        assertThat(call("find_and_tap", "{'text': '9:15 AM'}")).hasToString("{\"x\":200,\"y\":550}");
        assertThat(call("find_and_tap", "{'text': 'Two lines'}")).hasToString("{\"x\":200,\"y\":450}");
        assertThat(call("get_ui_hierarchy", "{'filter': '15 am'}").required("elements"))
                .hasSize(1);
    }

    @Test
    void anElementWithInvertedBoundsIsNotOnTheScreen() throws IOException {
        serve("inverted-bounds.xml");

        assertThat(call("get_ui_hierarchy", "{}").findValuesAsText("text")).containsExactly("", "Top");
        assertThat(call("find_and_tap", "{'text': 'Top'}")).hasToString("{\"x\":780,\"y\":165}");
        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> call("find_and_tap", "{'text': 'Bottom'}"))
                .endsWith("choose one of: \"Top\".");
    }

    @Test
    void aModelGetsAHugeTreeInPartsThatAddUpAndAPersonGetsItWhole() {
        List<String> rows =
                IntStream.range(0, 400).mapToObj(row -> "Row " + row + ".").toList();
        String layouts = "<node bounds='[0,0][9,9]'/>".repeat(4_600);
        Dumps.serve(
                bench.unit(),
                screen(app(layouts
                        + String.join(
                                "",
                                rows.stream()
                                        .map(row -> button(row, "[0,0][9,9]"))
                                        .toList()))));

        List<String> listed = new ArrayList<>();
        for (int offset = 0; offset >= 0; ) {
            JsonNode part = bench.call(model(), "get_ui_hierarchy", "{'offset': " + offset + "}");
            assertThat(part.toString()).hasSizeLessThan(25_000).contains("\"truncated\":true", "Narrow it with filter");
            listed.addAll(part.findValuesAsText("text"));
            offset = part.path("next_offset").asInt(-1);
        }

        assertThat(listed).isEqualTo(rows);
        JsonNode narrowed = bench.call(model(), "get_ui_hierarchy", "{'filter': 'row 399.'}");
        assertThat(narrowed.findValuesAsText("text")).containsExactly("Row 399.");
        assertThat(narrowed.required("truncated").asBoolean()).isFalse();
        assertThat(call("get_ui_hierarchy", "{}").required("elements")).hasSize(5_001);
    }

    @Test
    void oneHugeTextDoesNotBreakTheBudget() {
        Dumps.serve(bench.unit(), screen(app(button("Licence ".repeat(50_000), "[0,0][9,9]"))));

        assertThat(bench.call(model(), "get_ui_hierarchy", "{}").toString())
                .hasSizeLessThan(2_000)
                .contains("Licence Licence");
    }

    @Test
    void aCutLeavesNoHalfOfAValueThatWouldBeMasked() {
        String email = " jane.doe@example.org ";
        String text = "a".repeat(68) + email + "b".repeat(398) + email + "c ".repeat(20_000);
        Dumps.serve(bench.unit(), screen(app(button(text, "[0,0][9,9]"))));

        assertThat(Masking.mask(bench.call(model(), "get_ui_hierarchy", "{}").toString()))
                .contains("bbb")
                .doesNotContain("jane");
        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> call("find_and_tap", "{'text': 'Radio'}"))
                .contains("aaa")
                .doesNotContain("jane");
    }

    @Test
    void aWaitIsForTheAppsElementThoughABarHasItsWords() {
        Dumps.serve(bench.unit(), screen(Dumps.BAR, app()));
        Command loading = Commands.program(bench, "uiautomator");
        bench.unit().registry().programs().add("uiautomator", call -> {
            Dumps.serve(bench.unit(), screen(Dumps.BAR, app(button("Media", "[0,0][20,20]"))));
            return loading.run(call);
        });

        assertThat(call("find_and_tap", "{'text': 'Media', 'timeout_ms': 60000}"))
                .hasToString("{\"x\":10,\"y\":10}");
    }

    private static void serve(String fieldInput) throws IOException {
        Dumps.serve(bench.unit(), IOUtils.resourceToString("/field-inputs/" + fieldInput, UTF_8));
    }
}
