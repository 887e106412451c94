package dev.pitwall.ui.perf;

import atlantafx.base.theme.Tweaks;
import dev.pitwall.perf.baseline.MetricChange;
import dev.pitwall.perf.baseline.PerfVerdict;
import dev.pitwall.report.PatrolOutline;
import dev.pitwall.ui.health.OutlineView;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Tables;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Each metric now and in the baseline: the means, both distributions, the change and the verdict. */
final class ChangeTable extends StackPane {
    private static final int SCROLL_BAR = 14;

    /** The text size that the widths are given for. */
    private static final double USUAL_TEXT = 13;

    /** The share of its width in which a column's text still fits. */
    private static final double TIGHTEST = 0.92;

    private final TableView<MetricChange> table = Tables.dense("Changes", FXCollections.observableArrayList());
    private final Map<TableColumn<MetricChange, ?>, Double> widths;
    private final List<TableColumn<MetricChange, ?>> dispensable;
    private final Label textSize = new Label();
    private boolean hasBaseline;

    ChangeTable() {
        Tables.column(table, "Metric", 135, change -> change.metric().title());
        number("Baseline", 80, change -> hasBaseline ? change.format(change.baseline()) : "");
        number("Now", 80, change -> change.format(change.current()));
        TableColumn<MetricChange, ?> samples =
                Tables.graphicColumn(table, "Samples (baseline in grey)", 205, BoxPlots::new);
        number("Change", 80, MetricChange::describePercent);
        TableColumn<MetricChange, ?> interval = number("95% interval", 155, MetricChange::describeInterval);
        Tables.graphicColumn(table, "Verdict", 100, change -> hasBaseline ? verdict(change) : new Region());
        table.getColumns().forEach(column -> column.setSortable(false));
        widths = table.getColumns().stream().collect(Collectors.toMap(column -> column, TableColumn::getPrefWidth));
        dispensable = List.of(samples, interval);
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        table.widthProperty().subscribe(this::fitColumns);
        textSize.fontProperty().subscribe(this::fitColumns);
        table.setPlaceholder(Labels.muted("None of the metrics that get a verdict was measured."));
        getChildren().addAll(textSize, table);
    }

    /** What has regressed comes first. */
    void show(List<MetricChange> changes, boolean againstBaseline) {
        hasBaseline = againstBaseline;
        table.getItems()
                .setAll(changes.stream()
                        .sorted(Comparator.comparing(change -> change.verdict() != PerfVerdict.REGRESSED))
                        .toList());
    }

    /**
     * The table would share spare room out evenly, which with larger text cuts the metrics' names short. Where room is
     * short, the samples go first, and then the interval.
     */
    private void fitColumns() {
        double scale = textSize.getFont().getSize() / USUAL_TEXT;
        double room = table.getWidth() - SCROLL_BAR * scale;
        table.getColumns().forEach(column -> column.setVisible(true));
        for (TableColumn<MetricChange, ?> spare : dispensable) {
            spare.setVisible(wanted() * scale * TIGHTEST <= room);
        }
        double stretch = room / wanted();
        widths.forEach((column, width) -> column.setPrefWidth(width * stretch));
    }

    private double wanted() {
        return table.getVisibleLeafColumns().stream().mapToDouble(widths::get).sum();
    }

    private static Node verdict(MetricChange change) {
        Label badge = OutlineView.badge(PatrolOutline.badge(change.verdict()));
        badge.setTooltip(change.note() == null ? null : new Tooltip(change.note()));
        return badge;
    }

    private TableColumn<MetricChange, ?> number(String title, int width, Function<MetricChange, String> text) {
        TableColumn<MetricChange, String> column = Tables.column(table, title, width, text);
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return column;
    }
}
