package dev.pitwall.repro.sim;

import dev.pitwall.device.apps.PackageName;
import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.Widget;
import dev.pitwall.repro.explore.Explorer;
import dev.pitwall.repro.explore.ReportKeywords;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import java.util.List;
import java.util.Random;

/** The explorer, and the baseline that it is measured against. */
public final class Searches {
    private Searches() {}

    public static Explorer explorer(AppDriver driver, PackageName app, String report) {
        Explorer.Goal goal = new Explorer.Goal(Script.of(app, List.of()), new ReportKeywords(app, report, null), false);
        return new Explorer(driver, new ScriptPlayer(driver), goal, coverage -> {});
    }

    /**
     * The actions until a crash, restarts included, or {@code cap}. It is a generous baseline: it taps only controls
     * and Back, never empty space, and any crash counts.
     */
    public static int tapAtRandom(AppDriver driver, PackageName app, Random random, int cap) {
        ScriptPlayer player = new ScriptPlayer(driver);
        player.setUp(Script.of(app, List.of()));
        for (int actions = 1; actions < cap; actions++) {
            List<Widget> widgets =
                    driver.look(0).map(ScreenModel::new).map(ScreenModel::widgets).orElse(List.of()).stream()
                            .filter(widget ->
                                    driver.isUnderTest(widget.element().packageName()))
                            .toList();
            if (widgets.isEmpty()) {
                driver.catchUp();
                if (!driver.crashes().isEmpty()) {
                    return actions;
                }
                player.setUp(Script.of(app, List.of()));
            } else {
                int choice = random.nextInt(widgets.size() + 1);
                driver.act(
                        choice == widgets.size()
                                ? Step.key("BACK")
                                : Step.touch(
                                        Step.TAP,
                                        widgets.get(choice).element().bounds().centre()));
            }
        }
        return cap;
    }
}
