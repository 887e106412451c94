package dev.pitwall.ui.script;

import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import dev.pitwall.ui.kit.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.TableView;
import org.apache.commons.lang3.StringUtils;

/** A script's setup, steps and check, with the step that is being played marked. */
final class StepTable {
    final TableView<Line> view;

    private final ObservableList<Line> lines = FXCollections.observableArrayList();

    /** {@code step} is its index among the steps; the setup and the check have none. */
    record Line(int step, String number, String words, String how) {}

    StepTable(PlaybackViewModel playback) {
        view = Tables.dense("Steps", lines);
        Tables.column(
                view,
                "Step",
                70,
                line -> line.step() >= 0 && line.step() == playback.step.get() ? "▶ " + line.number() : line.number());
        Tables.column(view, "What it does", 420, Line::words);
        Tables.column(view, "Finds its place by", 220, Line::how);
        view.getColumns().forEach(column -> column.setSortable(false));
        playback.step.subscribe(() -> {
            view.refresh();
            select(playback.step.get());
        });
    }

    void show(Script script) {
        List<Line> shown = new ArrayList<>();
        script.preconditions().forEach(needed -> shown.add(unnumbered("Needs", needed.describe())));
        if (!script.setup().isEmpty()) {
            shown.add(unnumbered(
                    "Setup",
                    script.setup().stream()
                            .map(Step::describe)
                            .reduce((first, next) -> first + ", then " + StringUtils.uncapitalize(next))
                            .orElseThrow()));
        }
        shown.addAll(numbered(script.steps()));
        String check = script.expect() == null ? "Assert" : "Expect";
        script.expectation()
                .ifPresent(expectation -> shown.add(unnumbered(check, StringUtils.capitalize(expectation.describe()))));
        Optional.ofNullable(script.rate()).ifPresent(rate -> shown.add(unnumbered("Rate", rate.describe())));
        lines.setAll(shown);
    }

    void showRecorded(List<Step> steps) {
        lines.setAll(numbered(steps));
        select(steps.size() - 1);
    }

    /** The index of the selected step, or {@link PlaybackViewModel#NO_STEP}. */
    ObservableValue<Integer> selected() {
        return view.getSelectionModel().selectedItemProperty().map(Line::step).orElse(PlaybackViewModel.NO_STEP);
    }

    void select(int step) {
        lines.stream()
                .filter(line -> step >= 0 && line.step() == step)
                .findFirst()
                .ifPresent(line -> {
                    view.getSelectionModel().select(line);
                    view.scrollTo(Math.max(0, lines.indexOf(line) - 2));
                });
    }

    private static List<Line> numbered(List<Step> steps) {
        return IntStream.range(0, steps.size())
                .mapToObj(i -> new Line(i, String.valueOf(i + 1), steps.get(i).describe(), how(steps.get(i))))
                .toList();
    }

    private static Line unnumbered(String what, String words) {
        return new Line(PlaybackViewModel.NO_STEP, what, words, "");
    }

    private static String how(Step step) {
        if (step.element().isPresent()) {
            return step.bounds() == null ? "Element" : "Element, else coordinates";
        }
        return step.point().isPresent() ? "Coordinates alone" : "";
    }
}
