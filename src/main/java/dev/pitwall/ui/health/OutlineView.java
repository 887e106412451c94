package dev.pitwall.ui.health;

import atlantafx.base.theme.Styles;
import dev.pitwall.report.ReportOutline;
import dev.pitwall.ui.kit.Labels;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Draws a report's outline. */
public final class OutlineView extends VBox {
    private static final int LISTING_ROWS = 12;
    private static final int MIN_WRAPPED_LENGTH = 30;

    OutlineView(ReportOutline outline) {
        getStyleClass().add("outline");
        HBox title = new HBox(10, Labels.styled(outline.title(), Styles.TITLE_4));
        title.setAlignment(Pos.CENTER_LEFT);
        Optional.ofNullable(outline.badge()).map(OutlineView::badge).ifPresent(title.getChildren()::add);
        String facts = outline.facts().stream().map(ReportOutline.Fact::value).collect(Collectors.joining("  ·  "));
        getChildren().addAll(title, Labels.note(facts));
        outline.blocks().forEach(this::add);
    }

    public static Label badge(ReportOutline.Badge badge) {
        return switch (badge.tone()) {
            case GOOD -> Labels.badge(badge.text(), Styles.SUCCESS);
            case WARN -> Labels.badge(badge.text(), Styles.WARNING);
            case BAD -> Labels.badge(badge.text(), Styles.DANGER);
            case MUTED -> Labels.badge(badge.text());
        };
    }

    private void add(ReportOutline.Block block) {
        getChildren().add(Labels.styled(block.heading(), Styles.TEXT_BOLD, "heading"));
        block.notes().forEach(note -> getChildren().add(Labels.wrapped(note, Styles.TEXT_MUTED)));
        GridPane table = new GridPane();
        for (int row = 0; row < block.table().size(); row++) {
            for (ReportOutline.Cell cell : block.table().get(row).cells()) {
                table.addRow(row, cell(cell, row == 0));
            }
        }
        getChildren().add(table);
        block.listings().forEach(listing -> getChildren().add(folded(listing)));
    }

    private static Node cell(ReportOutline.Cell cell, boolean heading) {
        Label label = cell.tone() != null
                ? badge(new ReportOutline.Badge(cell.text(), cell.tone()))
                : heading ? Labels.muted(cell.text()) : Labels.wrapped(cell.text());
        if (cell.text().length() < MIN_WRAPPED_LENGTH) {
            label.setMinWidth(USE_PREF_SIZE);
        }
        GridPane.setHalignment(label, cell.number() ? HPos.RIGHT : HPos.LEFT);
        GridPane.setValignment(label, VPos.TOP);
        return label;
    }

    private static Node folded(ReportOutline.Listing listing) {
        TextArea text = new TextArea(listing.text());
        text.setAccessibleText(listing.title());
        text.setEditable(false);
        text.setPrefRowCount(LISTING_ROWS);
        text.getStyleClass().add(Labels.MONO);
        TitledPane fold = new TitledPane(listing.title(), text);
        fold.getStyleClass().add(Styles.DENSE);
        fold.setExpanded(false);
        fold.setAnimated(false);
        return fold;
    }
}
