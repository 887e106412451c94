package dev.pitwall.device.elements;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.input.Input;
import dev.pitwall.device.input.Point;
import dev.pitwall.device.system.DeviceSystem;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Scrolls what is at a point, and changes no value. Where no wheel can be turned a finger must drag, and a slider
 * follows any finger that lands on it, so the UI tree is asked where one can land.
 */
public final class Scroller {
    private static final int PIXELS_A_NOTCH = 96;
    /** An app draws these itself, and the tree says nothing of what is in them. */
    private static final Pattern SURFACE = Pattern.compile(".*(?:SurfaceView|TextureView)");

    private final Input input;
    private final Elements elements;
    private final DeviceSystem system;

    public Scroller(Input input, Elements elements, DeviceSystem system) {
        this.input = input;
        this.elements = elements;
        this.system = system;
    }

    /** By notches of a wheel, which does nothing where nothing scrolls. */
    public void scroll(int display, Point at, int right, int down, Scope scope) {
        if (input.turnWheel(display, at, right, down, scope)) {
            return;
        }
        if (down != 0) {
            drag(display, at, 0, -down * PIXELS_A_NOTCH, scope);
        }
        if (right != 0) {
            drag(display, at, -right * PIXELS_A_NOTCH, 0, scope);
        }
    }

    private void drag(int display, Point at, int dx, int dy, Scope scope) {
        // What does not even name its Android version has no uiautomator to ask.
        Optional<Point> start =
                system.apiLevel(scope) == 0 ? Optional.of(at) : start(read(display, scope), at, dx != 0, scope);
        start.ifPresent(from -> input.dragContent(display, from, new Point(from.x() + dx, from.y() + dy), scope));
    }

    private UiTree read(int display, Scope scope) {
        try {
            return elements.dump(display, scope);
        } catch (PitwallException e) {
            throw e.code() == ErrorCode.UI_UNAVAILABLE ? refusal(e.code(), e.getMessage()) : e;
        }
    }

    /** Absent if nothing at the point scrolls that way. */
    private Optional<Point> start(UiTree tree, Point at, boolean sideways, Scope scope) {
        // Dragged across, a list may dismiss the row under the finger, or click it when the finger lifts.
        boolean anyList = !sideways && input.takesMotionEvents(scope);
        for (Window window : tree.windows()) {
            Predicate<Point> shows = point -> tree.coverAt(point, window).isEmpty();
            List<Element> all = window.elements();
            Optional<ScrollArea> innermost = all.stream()
                    .filter(element -> element.bounds().contains(at))
                    .filter(element -> element.is(Element.Trait.SCROLLABLE) && !ScrollArea.holdsValue(element))
                    .map(ScrollArea::new)
                    .filter(area -> anyList || area.isSideways() == sideways)
                    .reduce((outer, inner) -> inner);
            if (innermost.isPresent() && shows.test(at)) {
                return Optional.of(innermost
                        .get()
                        .safeStart(at, all, shows)
                        .orElseThrow(() -> refusal(ErrorCode.UNSUPPORTED, "Sliders fill this list.")));
            }
        }
        if (tree.at(at)
                .filter(element -> SURFACE.matcher(element.className()).matches())
                .isPresent()) {
            throw refusal(ErrorCode.UNSUPPORTED, "The app does not describe what it draws there.");
        }
        return Optional.empty();
    }

    private static PitwallException refusal(ErrorCode code, String cause) {
        return new PitwallException(
                code,
                "Nothing was scrolled: this Android has no wheel, and a drag could move a slider. Swipe instead, or"
                        + " mirror this display through scrcpy. " + cause);
    }
}
