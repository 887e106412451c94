package dev.pitwall.ui.logcat.rows;

import dev.pitwall.logcat.archive.Bookmarks.Bookmark;
import dev.pitwall.logcat.view.Overview;
import dev.pitwall.logcat.view.VisibleRows;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.logcat.model.ConsoleModel;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;

/** The whole log from top to bottom: how fast it was written, and where its errors, crashes, gaps and bookmarks are. */
public final class OverviewStrip extends Region {
    /** How many parts an overview should have. */
    public static final int PARTS = 160;

    private static final double MARK_HEIGHT = 3;
    private static final double SNAP_PIXELS = 5;

    private final ConsoleModel model;
    private final Path density = layer("density");
    private final Path errors = layer("errors");
    private final Path gaps = layer("gaps");
    private final Path incidents = layer("incidents");
    private final Path bookmarks = layer("bookmarks");
    private final Rectangle place = decoration(new Rectangle(), "place");
    private final Tooltip tooltip = new Tooltip();
    private Overview overview = Overview.EMPTY;
    private List<Bookmark> marked = List.of();

    public OverviewStrip(ConsoleModel model) {
        this.model = model;
        getStyleClass().add("log-overview");
        setAccessibleText("Overview of the whole log");
        getChildren().addAll(place, density, errors, gaps, incidents, bookmarks);
        Tooltip.install(this, tooltip);
        setOnMouseMoved(event -> tooltip.setText(describe(event.getY())));
        setOnMousePressed(
                event -> nearestIncident(event.getY()).ifPresentOrElse(model.navigator()::goTo, () -> goNear(event)));
        setOnMouseDragged(this::goNear);
        model.page().subscribe(this::drawPlace);
        layoutBoundsProperty().subscribe(bounds -> draw());
    }

    /** Each drawing costs a frame, and a line or two more in a long log changes no pixel. */
    public void show(Overview latest) {
        List<Bookmark> marks = model.marks().all().get();
        if (!latest.looksLike(overview) || !marks.equals(marked)) {
            overview = latest;
            marked = marks;
            draw();
        }
    }

    private void draw() {
        double fastest = overview.parts().stream()
                .mapToDouble(Overview.Part::perSecond)
                .max()
                .orElse(0);
        double half = getWidth() / 2;
        draw(density, part -> fastest == 0 ? List.of() : band(part, 0, half * Math.sqrt(part.perSecond() / fastest)));
        int maxErrors =
                overview.parts().stream().mapToInt(Overview.Part::errors).max().orElse(0);
        draw(
                errors,
                part -> part.errors() == 0
                        ? List.of()
                        : band(
                                part,
                                getWidth() - 2 - (half - 3) * Math.sqrt((double) part.errors() / maxErrors),
                                getWidth()));
        draw(gaps, part -> part.gap() ? mark(part.firstId(), getWidth()) : List.of());
        draw(
                incidents,
                part -> part.incidentId().isPresent() ? mark(part.incidentId().getAsLong(), getWidth()) : List.of());
        bookmarks
                .getElements()
                .setAll(marked.stream()
                        .filter(mark -> mark.id() >= overview.firstId() && mark.id() < overview.endId())
                        .flatMap(mark -> mark(mark.id(), half).stream())
                        .toList());
        drawPlace(model.page().get());
    }

    private void draw(Path layer, Function<Overview.Part, List<PathElement>> shape) {
        layer.getElements()
                .setAll(overview.parts().stream()
                        .flatMap(part -> shape.apply(part).stream())
                        .toList());
    }

    private void drawPlace(VisibleRows page) {
        List<VisibleRows.Row> rows = page.rows();
        place.setVisible(!rows.isEmpty() && !overview.parts().isEmpty());
        if (place.isVisible()) {
            double top = Math.rint(
                    Math.min(getHeight() - MARK_HEIGHT, yOf(rows.get(0).id())));
            place.setY(top);
            place.setHeight(Math.max(
                    MARK_HEIGHT, Math.rint(yOf(rows.get(rows.size() - 1).id() + 1)) - top));
            place.setWidth(getWidth());
        }
    }

    private List<PathElement> band(Overview.Part part, double left, double right) {
        return box(left, Math.floor(yOf(part.firstId())), right, Math.ceil(yOf(part.firstId() + part.entries())));
    }

    private List<PathElement> mark(long id, double right) {
        double top = Math.floor(Math.min(getHeight() - MARK_HEIGHT, yOf(id)));
        return box(0, top, right, top + MARK_HEIGHT);
    }

    private static List<PathElement> box(double left, double top, double right, double bottom) {
        return List.of(
                new MoveTo(left, top),
                new LineTo(right, top),
                new LineTo(right, bottom),
                new LineTo(left, bottom),
                new ClosePath());
    }

    private double yOf(long id) {
        return Math.min(1, (double) (id - overview.firstId()) / Math.max(1, overview.endId() - overview.firstId()))
                * getHeight();
    }

    private long idAt(double y) {
        return overview.firstId()
                + (long) (Math.max(0, Math.min(1, y / getHeight())) * (overview.endId() - overview.firstId()));
    }

    private void goNear(MouseEvent event) {
        long id = idAt(event.getY());
        model.request(viewport -> viewport.goNear(id));
    }

    private Optional<Long> nearestIncident(double y) {
        return overview.parts().stream()
                .flatMap(part -> part.incidentId().stream().boxed())
                .filter(id -> Math.abs(yOf(id) - y) <= SNAP_PIXELS)
                .min(Comparator.comparingDouble(id -> Math.abs(yOf(id) - y)));
    }

    private String describe(double y) {
        if (nearestIncident(y).isPresent()) {
            return "A crash or ANR. Click to go there.";
        }
        return overview.parts().stream()
                .filter(part -> part.firstId() + part.entries() > idAt(y))
                .findFirst()
                .map(part -> Formats.count(part.errors(), "error") + " in " + Formats.count(part.entries(), "line")
                        + (part.perSecond() == 0
                                ? ""
                                : ", logged at " + Formats.count(Math.round(part.perSecond())) + " a second")
                        + (part.gap() ? ", and a gap" : "") + ". Click to go there.")
                .orElse("The whole log");
    }

    private static Path layer(String styleClass) {
        return decoration(new Path(), styleClass);
    }

    private static <S extends Shape> S decoration(S shape, String styleClass) {
        shape.getStyleClass().add(styleClass);
        shape.setManaged(false);
        shape.setMouseTransparent(true);
        return shape;
    }
}
