package dev.pitwall.repro.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.device.elements.Element;
import dev.pitwall.device.elements.UiTreeParser;
import dev.pitwall.device.input.Point;
import dev.pitwall.repro.script.Step;
import dev.pitwall.testing.DeviceOutput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On the trees of real apps. */
class PageTest {
    @ParameterizedTest
    @ValueSource(strings = {"equalizer", "korean", "launcher", "map-screen"})
    void anAnchorLeadsBackToItsWidget(String name) {
        Page page = page(name);
        List<Widget> anchored = page.widgets().stream()
                .filter(widget -> page.anchor(widget).isPresent())
                .toList();
        assertThat(anchored).hasSizeGreaterThan(page.widgets().size() / 2);
        for (Widget widget : anchored) {
            Element found = page.anchor(widget).orElseThrow().selector().find(page.tree());
            assertThat(page.widgetAt(found.bounds().centre())).contains(widget);
        }
    }

    @Test
    void namesRowsByTheirChildrenAndSwitchesByTheTextBesideThem() {
        Page page = page("equalizer");
        assertThat(page.title()).isEqualTo("V#A DSP Engine");
        assertThat(page.widgets()).extracting(Widget::label).contains("Bass Monster", "Back", "Library");
        assertThat(page.widgetAt(new Point(100, 1440)).orElseThrow())
                .matches(Widget::isCheckable)
                .returns("Field Surround", Widget::label);
        assertThat(Anchor.attach(Step.touch(Step.TAP, new Point(900, 1440)), page)
                        .describe())
                .isEqualTo("Tap \"Field Surround\"");
    }

    @Test
    void tellsEqualLabelsApartAndScrollsEachListItsOwnWay() {
        assertThat(Anchor.attach(Step.touch(Step.TAP, new Point(400, 1900)), page("korean"))
                        .describe())
                .isEqualTo("Tap \"한국어\" (match 3)");
        assertThat(page("equalizer").lists())
                .extracting(list -> Scrolls.onward(list).describe().split(" ", 3)[1])
                .containsExactly("up", "left");
    }

    @ParameterizedTest
    @CsvSource({
        "Factory reset, true",
        "Erase everything, true",
        "Sign out, true",
        "Add account, true",
        "Buy for $4.99, true",
        "Call, true",
        "+49 30 1234567, true",
        "USB debugging, true",
        "Reset network, true",
        "Wipe data, true",
        "恢复出厂设置, true",
        "Delete playlist, false",
        "Reset equalizer, false",
        "Rear wipe, false",
        "Call history, false",
        "Time format, false",
        "Sort order, false",
        "Recall preset, false"
    })
    void knowsLastingHarmFromOrdinaryEdits(String label, boolean harmful) {
        Page page = new Page(UiTreeParser.parse("<hierarchy>" + button(label) + "</hierarchy>", 0));
        assertThat(HarmfulControls.threatens(page.widgets().get(0), page)).isEqualTo(harmful);
    }

    @Test
    void okIsAsHarmfulAsItsQuestion() {
        Page page = new Page(UiTreeParser.parse(
                "<hierarchy><node text='Erase all data?' bounds='[0,0][9,9]'/>" + button("OK") + button("Cancel")
                        + "</hierarchy>",
                0));
        assertThat(page.widgets())
                .filteredOn(widget -> HarmfulControls.threatens(widget, page))
                .extracting(Widget::label)
                .containsExactly("OK");
    }

    private static String button(String label) {
        return "<node text='" + label + "' clickable='true' enabled='true' bounds='[0,10][9,19]'/>";
    }

    private static Page page(String name) {
        return new Page(UiTreeParser.parse(DeviceOutput.text("uiautomator/" + name + ".xml"), 0));
    }
}
