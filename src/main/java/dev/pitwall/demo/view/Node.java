package dev.pitwall.demo.view;

import dev.pitwall.demo.view.graphics.Bounds;
import dev.pitwall.demo.view.graphics.Canvas;
import dev.pitwall.demo.view.graphics.Ink;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A view that has been laid out; {@code visible} is what its parents leave of its bounds. */
public record Node(View view, Bounds bounds, Bounds visible, List<Node> children) {
    public static Node layOut(View root, Bounds area) {
        return Layout.place(root, area, area);
    }

    /** This node and all below it, in drawing order. */
    public Stream<Node> flatten() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Node::flatten));
    }

    /** The uppermost node under a point that passes a test. */
    public Optional<Node> at(double x, double y, Predicate<Node> test) {
        return flatten()
                .filter(node -> node.visible.contains(x, y) && test.test(node))
                .reduce((under, over) -> over);
    }

    public boolean holds(Node other) {
        return flatten().anyMatch(node -> node.view.equals(other.view));
    }

    /** Scrolls any list that holds a node until all of it shows. */
    public void reveal(Node target) {
        flatten().filter(list -> list.isScrollable() && list.holds(target)).forEach(list -> {
            int below = Math.max(0, target.bounds.bottom() - list.bounds.bottom());
            int above = Math.max(0, list.bounds.top() - target.bounds.top());
            list.scroll().ifPresent(scroll -> scroll.by(below - above));
        });
    }

    public boolean isClickable() {
        return view.onClick != null || view.editable != null;
    }

    public boolean isLongClickable() {
        return view.onLongClick != null;
    }

    public boolean isRunning() {
        return view.running;
    }

    public boolean isSlider() {
        return view.onSlide != null;
    }

    public boolean takesTouch() {
        return view.enabled && (isClickable() || isSlider());
    }

    /** Whether this is a list with more than fits. */
    public boolean isScrollable() {
        return view.scroll != null && Layout.measure(view, false) > bounds.height();
    }

    public Optional<Editable> editable() {
        return Optional.ofNullable(view.editable);
    }

    public Optional<Scroll> scroll() {
        return Optional.ofNullable(view.scroll);
    }

    /** What a developer would call this view in a log line. */
    public String name() {
        return view.id.isEmpty() ? view.className.substring(view.className.lastIndexOf('.') + 1) : view.id;
    }

    public void click(boolean held) {
        Runnable action = held ? view.onLongClick : view.onClick;
        if (action != null) {
            action.run();
        }
    }

    public void slideTo(double x) {
        if (view.onSlide != null) {
            Bounds track = bounds.inset(Controls.SLIDER_INSET, 0);
            view.onSlide.accept(Math.max(0, Math.min(1, (x - track.left()) / Math.max(1, track.width()))));
        }
    }

    public void draw(Canvas canvas) {
        if (visible.isEmpty()) {
            return;
        }
        if (view.drawing != null) {
            view.drawing.draw(canvas, bounds);
        }
        if (isScrollable()) {
            canvas.clipped(visible, () -> children.forEach(child -> child.draw(canvas)));
            drawScrollBar(canvas);
        } else {
            children.forEach(child -> child.draw(canvas));
        }
        if (!view.enabled) {
            canvas.fill(bounds, view.radius, Ink.BACKGROUND.alpha(0.6));
        }
    }

    public void drawPressed(Canvas canvas) {
        canvas.clipped(visible, () -> canvas.fill(bounds, view.radius, Ink.WHITE.alpha(0.14)));
    }

    public void drawFocused(Canvas canvas) {
        canvas.clipped(visible, () -> canvas.stroke(bounds.inset(2, 2), view.radius, 4, Ink.ACCENT));
    }

    private void drawScrollBar(Canvas canvas) {
        double shown = bounds.height() / (double) Layout.measure(view, false);
        double top = bounds.top() + (bounds.top() - children.get(0).bounds.top()) * shown;
        int x = bounds.right() + 9;
        canvas.line(x, top + 4, x, top + bounds.height() * shown - 4, 5, Ink.MUTED.alpha(0.5));
    }
}
