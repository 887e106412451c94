package dev.pitwall.ui.shell;

import dev.pitwall.settings.Setting;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;

/** The window's place and its dividers, as they are remembered. */
record WindowLayout(
        double x,
        double y,
        double width,
        double height,
        boolean maximised,
        double mirrorShare,
        double mainShare,
        boolean sideShown,
        Pane front,
        Map<Workspace, Double> logShares) {
    private static final double MAX_FIRST_WIDTH = 1760;
    private static final double MAX_FIRST_HEIGHT = 1040;
    private static final WindowLayout NEVER_SAVED =
            new WindowLayout(0, 0, 0, 0, false, 0.5, 0.77, false, Pane.INCIDENTS, Map.of());

    static final Setting<WindowLayout> SAVED = Setting.json("window.layout", WindowLayout.class, NEVER_SAVED);

    WindowLayout {
        // Version 1.0 saved no log shares, and had the side panel open whether or not it was used.
        if (logShares == null) {
            logShares = Map.of();
            sideShown = false;
        }
    }

    /** This layout, or one in the middle of the main screen if it is new or its monitor has gone. */
    WindowLayout onScreen() {
        boolean fits = width > 0
                && Screen.getScreensForRectangle(x, y, width, height).stream()
                        .anyMatch(screen -> screen.getBounds().getHeight() >= height
                                && screen.getBounds().contains(x + width / 2, y + height / 2));
        if (fits) {
            return this;
        }
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double newWidth = Math.min(screen.getWidth(), Math.max(MAX_FIRST_WIDTH, screen.getWidth() * 0.8));
        double newHeight = Math.min(screen.getHeight(), Math.max(MAX_FIRST_HEIGHT, screen.getHeight() * 0.8));
        return new WindowLayout(
                screen.getMinX() + (screen.getWidth() - newWidth) / 2,
                screen.getMinY() + (screen.getHeight() - newHeight) / 2,
                newWidth,
                newHeight,
                maximised,
                mirrorShare,
                mainShare,
                sideShown,
                front,
                logShares);
    }
}
