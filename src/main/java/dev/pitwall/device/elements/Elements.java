package dev.pitwall.device.elements;

import dev.pitwall.adb.DeviceLink;
import dev.pitwall.core.CaptionedValues;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.elements.Uiautomator.Dumped;
import dev.pitwall.device.elements.Uiautomator.Failed;
import dev.pitwall.device.elements.Uiautomator.HeldByAnother;
import dev.pitwall.device.elements.Uiautomator.NeverIdle;
import dev.pitwall.device.elements.Uiautomator.Outcome;
import dev.pitwall.device.screen.WindowFocus;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a display's UI tree. A real unit takes two or three seconds over a dump, and eleven over one that fails. */
public final class Elements {
    private static final int ATTEMPTS = 2;
    private static final Duration FRESH = Duration.ofMillis(500);
    private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(200);

    private final DeviceLink link;
    private final Uiautomator uiautomator;
    private final DumpLock lock;
    private final BusyScreens busyScreens = new BusyScreens();

    private volatile @Nullable Dump latest;

    /** A tree, and when it was read. */
    public record Dump(Instant time, UiTree tree) {}

    public Elements(DeviceLink link) {
        this.link = link;
        this.uiautomator = new Uiautomator(link);
        this.lock = new DumpLock(link.server().address() + " " + link.key());
    }

    /** The last dump of display 0 that anything in this process made. */
    public Optional<Dump> latest() {
        return Optional.ofNullable(latest);
    }

    /**
     * The windows of this display and no other, with the one in front read whole. Otherwise it throws
     * {@code UI_UNAVAILABLE} with the reason, so an element that is missing from a tree is not on the screen.
     */
    public UiTree dump(int display, Scope scope) {
        UiTree tree = lock.holding(scope, () -> read(display, scope));
        noteCaptionedValues(tree);
        if (display == 0) {
            latest = new Dump(Instant.now(), tree);
        }
        return tree;
    }

    /** Spares a dump if the display was read a moment ago, and after {@code lastInput}. */
    public UiTree dumpUnlessReadSince(Instant lastInput, int display, Scope scope) {
        return latest().filter(dump -> display == 0
                        && dump.time().isAfter(lastInput)
                        && dump.time().plus(FRESH).isAfter(Instant.now()))
                .map(Dump::tree)
                .orElseGet(() -> dump(display, scope));
    }

    /** A setting's value stands under its name, or has an id that names it. */
    private static void noteCaptionedValues(UiTree tree) {
        String caption = "";
        for (Element element : tree.elements()) {
            if (!element.text().isEmpty()) {
                CaptionedValues.consider(caption, element.text());
                CaptionedValues.consider(element.shortId(), element.text());
                caption = element.text();
            }
        }
    }

    /** A window that is just opening has no root yet, and one that changes under uiautomator can crash it. */
    private UiTree read(int display, Scope scope) {
        for (int attempt = 1; ; attempt++) {
            Outcome outcome = attempt(scope);
            if (outcome instanceof Dumped dumped) {
                UiTree tree = treeOf(display, dumped.xml(), scope);
                if (!tree.front().roots().isEmpty()) {
                    return tree;
                }
            }
            if (attempt == ATTEMPTS || outcome instanceof NeverIdle) {
                throw unavailable(explain(outcome, display));
            }
            scope.sleep(BETWEEN_ATTEMPTS);
        }
    }

    private Outcome attempt(Scope scope) {
        Optional<BusyScreens.Known> busy = busyScreens.recognise(() -> WindowFocus.read(link, scope));
        long start = System.nanoTime();
        Outcome outcome = uiautomator.dump(busy.map(BusyScreens.Known::timeout).orElse(null), scope);
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        if (outcome instanceof Dumped) {
            busyScreens.wasRead(took);
            busy.ifPresent(busyScreens::forget);
        } else if (outcome instanceof NeverIdle && busy.isEmpty()) {
            busyScreens.neverIdle(WindowFocus.read(link, scope), took);
        }
        return outcome;
    }

    private UiTree treeOf(int display, String xml, Scope scope) {
        if (!UiTreeParser.namesDisplays(xml)) {
            int focused = WindowFocus.read(link, scope).topDisplay();
            if (focused != display) {
                throw unavailable(
                        "This Android describes only the display that has the focus, which is display " + focused
                                + " and not display " + display + ". Touch that one first, or work from a screenshot.");
            }
        }
        UiTree tree = UiTreeParser.parse(xml, display);
        if (tree.windows().isEmpty() && display != 0) {
            throw unavailable("uiautomator reports no window on display " + display
                    + ". Check the id with list_displays, or work from a screenshot.");
        }
        return tree;
    }

    private static String explain(Outcome outcome, int display) {
        if (outcome instanceof NeverIdle) {
            return "The screen never goes idle (uiautomator could not get idle state): a progress bar, a timer or a map"
                    + " on some display keeps changing. Stop that, or work from a screenshot.";
        }
        if (outcome instanceof HeldByAnother) {
            return "Another client holds UiAutomation, and Android allows only one. End Appium, Maestro, an instrumented"
                    + " test or whatever else is driving this device, or work from a screenshot.";
        }
        if (outcome instanceof Failed failed) {
            return "uiautomator failed: " + StringUtils.defaultIfEmpty(failed.complaint(), "it ended without a word")
                    + ". Look in the device's log, or work from a screenshot.";
        }
        return "uiautomator found no root in the window in front on display " + display
                + " (null root node). The screen"
                + " may be off, or the app starting or frozen. Wake it or try again, or work from a screenshot.";
    }

    private static PitwallException unavailable(String message) {
        return new PitwallException(ErrorCode.UI_UNAVAILABLE, message);
    }
}
