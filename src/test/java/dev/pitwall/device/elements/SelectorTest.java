package dev.pitwall.device.elements;

import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.uiautomator.UiTreeParser;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectorTest {
    private static final String XML = """
            <?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy><node bounds="[0,0][100,100]">
            <node text="Play all" bounds="[0,0][20,10]"/><node text="Play" resource-id="a:id/row" bounds="[0,10][20,20]"/>
            <node text="Song" resource-id="a:id/row" bounds="[0,20][20,30]"/><node text="Song" bounds="[0,30][20,40]"/>
            <node text="hunter2" password="true" bounds="[0,40][20,50]"/><node text="Gone" bounds="[0,0][0,0]"/></node></hierarchy>""";
    private static final UiTree TREE = UiTreeParser.parse(XML, 0);

    @Test
    void anExactMatchBeatsAPartialOne() {
        assertThat(text("Play", null).find(TREE).text()).isEqualTo("Play");
        assertThat(text("ALL", null).find(TREE).text()).isEqualTo("Play all");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Sign&#160;in | Sign in",
                "Two&#13;&#10;  lines | Two lines",
                "&#8234;+49 151&#8236; | +49 151",
                "Don&#8217;t allow | Don't allow",
                "Wi&#8209;Fi | Wi-Fi",
                "Loading&#8230; | Loading...",
                "Cafe&#769; | Café"
            })
    void whatReadsTheSameIsAnExactMatch(String shown, String typed) {
        UiTree tree = UiTreeParser.parse(
                Dumps.root("a", Dumps.button(shown + " too", "[0,0][9,9]"), Dumps.button(shown, "[0,9][9,19]")), 0);

        Element found = text(typed, null).find(tree);

        assertThat(found.bounds().top()).isEqualTo(9);
        assertThat(text(typed, null).matchesExactly(found)).isTrue();
    }

    @Test
    void blankTextDoesNotMatchEverything() {
        assertThat(text("\u200B", null).matches(TREE)).isEmpty();
        assertThat(text(" ", null).matches(TREE)).extracting(Element::text).containsExactly("Play all");
    }

    @Test
    void aTieOrAMissListsTheCandidates() {
        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> text("Song", null).find(TREE))
                .contains("0: \"Song\" at 10,25", "1: \"Song\" at 10,35");
        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> text("Gone", null).find(TREE))
                .contains("\"Play all\"");
        assertThat(text("Song", 1).find(TREE).bounds().top()).isEqualTo(30);
    }

    @Test
    void aCrowdedScreenGivesAShortListThatSaysItIsCut() {
        String rows = IntStream.range(0, 40)
                .mapToObj(row -> "<node text='" + row + " licence".repeat(500) + "' bounds='[0,0][9,9]'/>")
                .collect(Collectors.joining("", "<hierarchy>", "</hierarchy>"));

        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> text("Accept", null).find(UiTreeParser.parse(rows, 0)))
                .hasSizeLessThan(3000)
                .endsWith(", and 10 more.");
    }

    @Test
    void aPasswordIsNeverKept() {
        assertThat(TREE.toString()).contains("PASSWORD").doesNotContain("hunter2");
    }

    @Test
    void aPointMeansTheSmallestElementThere() {
        assertThat(TREE.at(new Point(5, 15)).orElseThrow().text()).isEqualTo("Play");
        assertThat(TREE.at(new Point(100, 100))).isEmpty();
    }

    @Test
    void aDumpThatIsCutAnywhereIsRefused() {
        qt().withFixedSeed(1)
                .withExamples(60)
                .forAll(integers().between(0, XML.length() - 1))
                .checkAssert(length ->
                        assertFails(ErrorCode.UI_UNAVAILABLE, () -> UiTreeParser.parse(XML.substring(0, length), 0)));
    }

    private static Selector text(String text, Integer index) {
        return new Selector(text, null, null, index);
    }
}
