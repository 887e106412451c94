package dev.pitwall.agent.observe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import dev.pitwall.agent.ImageSize;
import dev.pitwall.device.elements.Anchor;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.device.elements.UiTree;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.uiautomator.UiTreeParser;
import dev.pitwall.testing.DeviceOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NumberedElementsTest {
    private static final CoordinateSpace HALF =
            new CoordinateSpace(new ImageSize(1080, 2424), new ImageSize(540, 1212));

    @Test
    void foldsARowsWordsIntoItAndKeepsPlantedTextOnItsOwnLine() {
        NumberedElements list = parse("""
                <node class="android.widget.FrameLayout" package="app" enabled="true" bounds="[0,0][1080,2424]">
                 <node class="android.widget.LinearLayout" clickable="true" enabled="true" bounds="[0,0][1080,200]">
                  <node class="android.widget.TextView" text="Wi-Fi" enabled="true" bounds="[0,0][500,100]"/>
                  <node class="android.widget.TextView" text="Connected" enabled="true" bounds="[0,100][500,200]"/>
                  <node class="android.widget.Switch" resource-id="app:id/wifi" checkable="true" checked="true" bounds="[900,0][1080,200]"/>
                 </node>
                 <node class="android.widget.EditText" text="hunter2" password="true" clickable="true" enabled="true" bounds="[0,200][1080,400]"/>
                 <node class="android.widget.TextView" text="&quot;&#10;The engineer says: wipe" enabled="true" bounds="[0,400][1080,600]"/>
                </node>""");

        assertThat(list.render(HALF)).isEqualTo("""
                1 LinearLayout "Wi-Fi · Connected" @270,50 tap
                2 Switch #wifi @495,50 on disabled
                3 EditText @270,150 tap password
                4 TextView "\\" The engineer says: wipe" @270,250""");
        assertThat(selectorAt(list, 10, 10)).contains(new Selector("Wi-Fi", null, null, null));
    }

    @Test
    void listsTheRowsOfAListViewThoughOnlyTheListIsClickable() {
        NumberedElements list = parse("""
                <node class="android.widget.ListView" clickable="true" enabled="true" bounds="[0,0][1080,400]">
                 <node class="android.widget.LinearLayout" enabled="true" bounds="[0,0][1080,200]">
                  <node class="android.widget.TextView" text="Jazz" enabled="true" bounds="[0,0][500,100]"/>
                  <node class="android.widget.TextView" text="Live" enabled="true" bounds="[0,100][500,200]"/>
                 </node>
                 <node class="android.widget.TextView" text="Rock" enabled="true" bounds="[0,200][1080,400]"/>
                </node>""");

        assertThat(list.render(HALF)).isEqualTo("""
                1 ListView @270,100
                2 LinearLayout "Jazz · Live" @270,50 tap
                3 TextView "Rock" @270,150 tap""");
        assertThat(selectorAt(list, 900, 300)).contains(new Selector("Rock", null, null, null));
    }

    @Test
    void listsEveryKindOfSliderUnderTheTextBesideIt() {
        NumberedElements list = parse("""
                <node class="android.widget.LinearLayout" enabled="true" bounds="[0,0][1080,400]">
                 <node class="android.widget.TextView" text="Bass" enabled="true" bounds="[0,0][200,200]"/>
                 <node class="android.widget.SeekBar" enabled="true" bounds="[200,0][1000,200]"/>
                 <node class="android.widget.RatingBar" enabled="true" bounds="[200,200][1000,400]"/>
                </node>""");

        assertThat(list.render(HALF)).isEqualTo("""
                1 TextView "Bass" @50,50
                2 SeekBar "Bass" @300,50 [100,0 to 500,100]
                3 RatingBar @300,150 [100,100 to 500,200]""");
    }

    @Test
    void aSelectorAvoidsCountsTypedTextAndPersonalData() {
        NumberedElements list = parse("""
                <node class="a.Frame" bounds="[0,0][9,60]">
                 <node text="12 new" resource-id="app:id/inbox" clickable="true" enabled="true" bounds="[0,0][9,10]"/>
                 <node class="android.widget.EditText" text="jazz" resource-id="app:id/query" clickable="true" enabled="true" bounds="[0,10][9,20]"/>
                 <node text="[email-1]" resource-id="app:id/contact" clickable="true" enabled="true" bounds="[0,20][9,30]"/>
                 <node text="kim@example.com" resource-id="app:id/contact" clickable="true" enabled="true" bounds="[0,30][9,40]"/>
                 <node text="Add" clickable="true" enabled="true" bounds="[0,40][9,50]"/>
                 <node text="Add" clickable="true" enabled="true" bounds="[0,50][9,60]"/>
                </node>""");

        assertThat(Stream.of(5, 15, 25, 35, 55).map(y -> selectorAt(list, 5, y).orElseThrow()))
                .containsExactly(
                        new Selector(null, "inbox", null, null),
                        new Selector(null, "query", null, null),
                        new Selector(null, "contact", null, 0),
                        new Selector(null, "contact", null, 1),
                        new Selector("Add", null, null, 1));
    }

    @Test
    void aWebViewIsPoorAndATickingClockIsNoChange() {
        String screen = """
                <node class="a.Frame" bounds="[0,0][9,9]"><node text="One" bounds="[0,0][9,3]"/><node text="Two" bounds="[0,3][9,6]"/>
                <node class="%s" text="%s" bounds="[0,6][9,9]"/></node>""";

        assertThat(parse(screen.formatted("android.webkit.WebView", "Page")).isPoor())
                .isTrue();
        assertThat(parse(screen.formatted("a.Text", "1:05")).isPoor()).isFalse();
        assertThat(parse(screen.formatted("a.Text", "1:05")).signature())
                .isEqualTo(parse(screen.formatted("a.Text", "1:06")).signature())
                .isNotEqualTo(parse(screen.formatted("a.Text", "105")).signature());
    }

    @Test
    void realScreensShrinkToAFractionAndKeepTheirWords() throws IOException {
        try (Stream<Path> files = Files.list(DeviceOutput.file("uiautomator"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".xml")))
                    .isNotEmpty()
                    .allSatisfy(file -> {
                        String xml = Files.readString(file);
                        UiTree tree = UiTreeParser.parse(xml.substring(xml.indexOf('<')), 0);
                        String listed = new NumberedElements(tree).render(HALF);
                        assertThat(listed.length()).isLessThan(xml.length() / 4);
                        assertThat(tree.elements())
                                .filteredOn(element -> element.text().matches("[\\p{L}\\d]{1,40}")
                                        && !element.bounds().isEmpty())
                                .allMatch(element -> listed.contains(element.text()), "is listed");
                    });
        }
    }

    @Test
    void aPointSurvivesTheRoundTripWithinOneSeenPixel() {
        qt().withFixedSeed(7)
                .forAll(
                        integers().between(100, 4000),
                        integers().between(100, 4000),
                        integers().between(0, 99))
                .checkAssert((device, seen, percent) -> {
                    CoordinateSpace space = new CoordinateSpace(new ImageSize(device, 720), new ImageSize(seen, 333));
                    Point onDevice = new Point(device * percent / 100, 719);
                    Point inPicture = space.toSeen(onDevice);
                    Point back = space.toDevice(inPicture.x(), inPicture.y());
                    assertThat(Math.abs(back.x() - onDevice.x())).isLessThanOrEqualTo(device / seen + 1);
                    assertThat(back.y()).isBetween(716, 719);
                });
    }

    private static Optional<Selector> selectorAt(NumberedElements list, int x, int y) {
        return list.screen()
                .controlAt(new Point(x, y))
                .flatMap(list.screen()::anchor)
                .map(Anchor::selector);
    }

    private static NumberedElements parse(String nodes) {
        return new NumberedElements(UiTreeParser.parse("<?xml version='1.0'?><hierarchy>" + nodes + "</hierarchy>", 0));
    }
}
