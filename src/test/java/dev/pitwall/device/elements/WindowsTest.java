package dev.pitwall.device.elements;

import static dev.pitwall.device.elements.Dumps.APP;
import static dev.pitwall.device.elements.Dumps.BAR;
import static dev.pitwall.device.elements.Dumps.app;
import static dev.pitwall.device.elements.Dumps.button;
import static dev.pitwall.device.elements.Dumps.focused;
import static dev.pitwall.device.elements.Dumps.keyboard;
import static dev.pitwall.device.elements.Dumps.root;
import static dev.pitwall.device.elements.Dumps.window;
import static dev.pitwall.testing.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;
import static org.quicktheories.generators.SourceDSL.lists;

import dev.pitwall.agent.observe.NumberedElements;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.uiautomator.UiTreeParser;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsTest {
    private static final String TOP = "[0,100][200,200]";
    private static final String UNDER_KEYBOARD = "[0,450][200,550]";

    @Test
    void anIndexCountsTheAppsOwnElementsOnly() {
        UiTree tree = tree(BAR, app(button("Media", TOP), button("Media", "[0,200][200,300]")));

        assertThat(tree.front().packageName()).isEqualTo(APP);
        assertThat(new Selector("Media", null, null, 0).find(tree).bounds().top())
                .isEqualTo(100);
        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> new Selector("Media", null, null, 2).find(tree))
                .startsWith("2 elements match");
        assertThat(text("Media")
                        .find(tree(BAR, app(button("Media sources", TOP))))
                        .text())
                .isEqualTo("Media sources");
    }

    @Test
    void aBarCanBeTappedButNeverStandsInForTheApp() {
        UiTree tree = tree(BAR, app(button("Radio", TOP)));

        assertThat(text("Media").find(tree).bounds().centre()).isEqualTo(new Point(100, 670));
        assertThat(text("Media").matches(tree)).isEmpty();
        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> text("Med").find(tree));
        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> text("Media").find(tree, new Bounds(0, 100, 200, 200)));
    }

    @Test
    void nothingIsTappedThroughAHigherWindow() {
        UiTree tree = tree(
                keyboard(button("q", UNDER_KEYBOARD)),
                BAR,
                app(button("Save", UNDER_KEYBOARD), button("Half", "[300,380][500,480]")));

        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> text("Save").find(tree)).contains("covered by the keyboard");
        assertThat(text("Half").find(tree).bounds()).isEqualTo(new Bounds(300, 380, 500, 400));
        assertThat(tree.at(new Point(100, 500)).orElseThrow().text()).isEqualTo("q");
    }

    @Test
    void theExplorerKeepsToWhatShowsOfTheAppAndTheAgentListsThatFirst() {
        UiTree tree = tree(
                keyboard(button("q", UNDER_KEYBOARD)), BAR, app(button("Save", UNDER_KEYBOARD), button("Radio", TOP)));
        NumberedElements list = new NumberedElements(tree);

        assertThat(new ScreenModel(tree).controls()).extracting(Widget::label).containsExactly("Radio");
        assertThat(list.find(1).orElseThrow().label()).isEqualTo("Radio");
        assertThat(list.find(2).orElseThrow().label()).isEqualTo("Media");
        assertThat(list.find(3)).isEmpty();
        assertThat(list.screen().tree().front().packageName()).isEqualTo(APP);
    }

    @Test
    void aBarsElementIsNamedOnlyByWordsThatWouldFindIt() {
        UiTree alone = tree(BAR, app(button("Radio", TOP)));
        UiTree shadowed = tree(BAR, app(button("Media", TOP)));
        Element inBar = text("Media").find(alone);

        assertThat(new ScreenModel(alone).anchor(inBar)).map(Anchor::selector).contains(text("Media"));
        assertThat(new ScreenModel(shadowed).anchor(inBar))
                .map(Anchor::selector)
                .isNotEqualTo(Optional.of(text("Media")));
    }

    @Test
    void aTaskThatShowsThroughItsHostIsNotCovered() {
        UiTree tree = tree(
                window("APPLICATION", 1, "[0,0][1920,720]", root("org.sample.launcher")),
                focused(window("APPLICATION", 0, "[0,0][900,600]", root(APP, button("Route", TOP)))));

        assertThat(text("Route").find(tree).bounds().centre()).isEqualTo(new Point(100, 150));
    }

    @Test
    void aMenuThatIsWrittenTwiceIsOneWindow() {
        String menu = window("APPLICATION", 3, TOP, root(APP, button("Rename", TOP)));

        UiTree tree = tree(menu, focused(window("APPLICATION", 0, "[0,0][1920,720]", menu + root(APP))));

        assertThat(text("Rename").find(tree).text()).isEqualTo("Rename");
    }

    @ParameterizedTest
    @CsvSource({
        "com.google.android.permissioncontroller, '', a permission dialog",
        "com.android.systemui, com.android.systemui:id/blocking_text, activity blocker",
        "com.android.car, com.android.car:id/blocking_text, GEAR_SELECTION",
        "android, android:id/aerr_close, crashed or froze",
        "org.sample.launcher, org.sample.launcher:id/blocking_text, In front is org.sample.launcher."
    })
    void aMissNamesWhatIsInFront(String owner, String id, String words) {
        String front = window("APPLICATION", 0, TOP, root(owner, "<node resource-id='" + id + "'/>"));

        assertFails(ErrorCode.ELEMENT_NOT_FOUND, () -> text("Radio").find(tree(BAR, front)))
                .contains(owner, words);
    }

    @Test
    void whateverCanBeFoundIsOnTheScreenAndUncovered() {
        qt().withFixedSeed(1)
                .withExamples(300)
                .forAll(lists().of(integers().between(-500, 2500)).ofSize(4))
                .checkAssert(sides -> {
                    UiTree tree = tree(keyboard(), BAR, app(button("Go", corners(sides))));
                    assertThat(text("Go").matches(tree).stream()
                                    .flatMap(go -> tree.reachable(go, tree.front()).stream()))
                            .allMatch(go -> new Bounds(0, 0, 1920, 400)
                                    .contains(go.bounds().centre()));
                });
    }

    private static String corners(List<Integer> sides) {
        return "[" + sides.get(0) + "," + sides.get(1) + "][" + sides.get(2) + "," + sides.get(3) + "]";
    }

    private static UiTree tree(String... windows) {
        return UiTreeParser.parse(Dumps.screen(windows), 0);
    }

    private static Selector text(String text) {
        return new Selector(text, null, null, null);
    }
}
