package dev.pitwall.device.elements;

import static dev.pitwall.core.Patterns.number;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.pitwall.device.input.Point;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** A rectangle in device pixels; in JSON, {@code [left, top, right, bottom]}. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"left", "top", "right", "bottom"})
public record Bounds(int left, int top, int right, int bottom) {
    /** The bounds of what is not on the screen. */
    public static final Bounds NONE = new Bounds(0, 0, 0, 0);

    /** The bounds of an element of which only one point is known. */
    public static Bounds pixel(Point at) {
        return new Bounds(at.x(), at.y(), at.x() + 1, at.y() + 1);
    }

    /** From four groups of digits, in this record's order. */
    public static Bounds of(MatchResult sides) {
        return new Bounds(number(sides, 1), number(sides, 2), number(sides, 3), number(sides, 4));
    }

    public Point centre() {
        return new Point(Math.floorDiv(left + right, 2), Math.floorDiv(top + bottom, 2));
    }

    @JsonIgnore
    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public long area() {
        return isEmpty() ? 0 : (long) (right - left) * (bottom - top);
    }

    public boolean contains(Point point) {
        return point.x() >= left && point.x() < right && point.y() >= top && point.y() < bottom;
    }

    /** What the two share; {@link #NONE} if that is nothing, as it is when either is inverted. */
    public Bounds intersection(Bounds other) {
        Bounds shared = new Bounds(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
        return shared.isEmpty() ? NONE : shared;
    }

    boolean encloses(Bounds other) {
        return intersection(other).equals(other);
    }

    /** The largest rectangles in this one that lie clear of {@code hole}. They may overlap. */
    Stream<Bounds> around(Bounds hole) {
        if (intersection(hole).isEmpty()) {
            return Stream.of(this);
        }
        return Stream.of(
                        new Bounds(left, top, right, hole.top),
                        new Bounds(left, hole.bottom, right, bottom),
                        new Bounds(left, top, hole.left, bottom),
                        new Bounds(hole.right, top, right, bottom))
                .filter(part -> !part.isEmpty());
    }
}
