package dev.pitwall.repro.shorten;

import dev.pitwall.device.elements.ScreenModel;
import dev.pitwall.device.elements.Selector;
import dev.pitwall.repro.play.AppDriver;
import dev.pitwall.repro.play.ScriptPlayer;
import dev.pitwall.repro.play.StepMatching;
import dev.pitwall.repro.screen.SwitchState;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the settings that a bug needs and that a restart does not undo, and has the script set them. Shortening cannot:
 * it drops the step that made such a setting, since the setting stays. So each screen's switches are flipped, and if
 * they stay flipped, the bug is tried without them.
 */
public final class RequiredSettingsFinder {
    private static final int MAX_SCREENS = 12;

    private final AppDriver driver;
    private final ScriptPlayer player;
    private final ShorteningTrials trials;
    private final Script start;
    private final Set<Selector> examined = new HashSet<>();

    private RequiredSettingsFinder(AppDriver driver, ScriptPlayer player, ShorteningTrials trials) {
        this.driver = driver;
        this.player = player;
        this.trials = trials;
        this.start = trials.best().expecting(null);
    }

    /** {@code ways} lead from a clean start to the screens that have switches. */
    public static void addToSetup(
            AppDriver driver,
            ScriptPlayer player,
            ShorteningTrials trials,
            List<List<Step>> ways,
            Consumer<String> notes) {
        List<Step> setup = trials.best().setup();
        if (setup.stream().anyMatch(step -> step.tool().equals(Step.CLEAR_APP_DATA))) {
            return;
        }
        RequiredSettingsFinder settings = new RequiredSettingsFinder(driver, player, trials);
        List<List<Step>> nearestFirst = ways.stream()
                .distinct()
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        List<Step> prepared = new ArrayList<>();
        for (List<Step> way : nearestFirst.subList(0, Math.min(MAX_SCREENS, nearestFirst.size()))) {
            List<Step> needed = settings.neededOn(way);
            if (!needed.isEmpty()) {
                Stream.of(setup, way, needed).forEach(prepared::addAll);
            }
        }
        if (nearestFirst.size() > MAX_SCREENS) {
            notes.accept("The saved switches of " + (nearestFirst.size() - MAX_SCREENS)
                    + " more screens were not tried. Allow clear_app_data for a fully clean start.");
        }
        prepared.addAll(setup);
        trials.adoptSetup(prepared);
    }

    /** It leaves the screen's switches as it found them. */
    private List<Step> neededOn(List<Step> way) {
        List<SwitchState> found = visit(way).stream()
                .filter(toggle -> examined.add(toggle.anchor().selector()))
                .toList();
        if (found.isEmpty()) {
            return List.of();
        }
        set(found, toggle -> !toggle.checked());
        List<SwitchState> afterRestart = visit(way);
        List<SwitchState> saved = found.stream()
                .filter(toggle -> afterRestart.stream()
                        .anyMatch(now ->
                                now.anchor().selector().equals(toggle.anchor().selector())
                                        && now.checked() != toggle.checked()))
                .toList();
        if (saved.isEmpty()) {
            return List.of();
        }
        List<SwitchState> needed = trials.worksWithSetup(start.setup()) ? List.of() : narrow(way, saved);
        visit(way);
        set(saved, SwitchState::checked);
        return steps(needed, SwitchState::checked);
    }

    /** Those of the switches that the bug needs each by itself, or else all of them. */
    private List<SwitchState> narrow(List<Step> way, List<SwitchState> saved) {
        List<SwitchState> needed = saved.stream()
                .filter(suspect -> saved.size() == 1 || suspect.radio() || isNeeded(suspect, way, saved))
                .toList();
        return needed.isEmpty() ? saved : needed;
    }

    private boolean isNeeded(SwitchState suspect, List<Step> way, List<SwitchState> saved) {
        visit(way);
        set(saved, toggle -> toggle.checked() != toggle.equals(suspect));
        return !trials.worksWithSetup(start.setup());
    }

    private List<SwitchState> visit(List<Step> way) {
        boolean arrived = player.setUp(start).isEmpty()
                && player.carryOut(start.withSteps(way), StepMatching.TRIAL).isEmpty();
        return arrived
                ? driver.look(start.display())
                        .filter(driver::showsApp)
                        .map(ScreenModel::new)
                        .map(SwitchState::on)
                        .orElse(List.of())
                : List.of();
    }

    private void set(List<SwitchState> switches, Predicate<SwitchState> state) {
        player.carryOut(start.withSteps(steps(switches, state)), StepMatching.TRIAL);
    }

    private List<Step> steps(List<SwitchState> switches, Predicate<SwitchState> state) {
        return switches.stream()
                .flatMap(toggle -> toggle.set(state.test(toggle)).stream())
                .map(step -> step.onDisplay(start.display()))
                .toList();
    }
}
