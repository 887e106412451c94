package dev.pitwall.ui.shell;

import dev.pitwall.ui.kit.Action;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** The View menu's own items: what is shown, how it looks, and where the keyboard is. */
final class ViewActions {
    private ViewActions() {}

    static void addTo(Workbench workbench, Node toolbar, Body body, Node statusBar) {
        Menus menus = workbench.menus();
        Appearance appearance = workbench.appearance();
        FocusCycle cycle = new FocusCycle(Stream.of(List.of(toolbar), body.parts(), List.of(statusBar))
                .flatMap(List::stream)
                .toList());
        Panes panes = workbench.panes();
        for (Workspace workspace : Workspace.values()) {
            menus.addToGoTo(new Action(workspace.title + " workspace", workspace.icon, () -> panes.enter(workspace))
                    .shortcut(workspace.shortcut));
        }
        for (Pane pane : Pane.values()) {
            Action enter = new Action(pane.title(), () -> panes.enter(pane));
            if (Workspace.of(pane).isPresent()) {
                menus.addToPalette(Menus.Name.VIEW, enter);
            } else {
                menus.addToGoTo(pane == Pane.LOGCAT ? enter.shortcut("Shortcut+6") : enter);
            }
        }
        menus.addToGoTo(new Action("Next part of the window", () -> cycle.step(1)).shortcut("F6"));
        menus.addToGoTo(new Action("Previous part of the window", () -> cycle.step(-1)).shortcut("Shift+F6"));
        menus.addToGoTo(new Action("Newest notice", workbench.toasts()::focusNewest).shortcut("Shortcut+Shift+N"));
        Action[] switches = {
            Action.toggling("Show the mirror", body.mirrorShown)
                    .icon(Feather.MONITOR)
                    .shortcut("Shortcut+Shift+M"),
            Action.toggling("Show the log", panes.logShown)
                    .icon(Feather.ALIGN_LEFT)
                    .shortcut("Shortcut+Shift+L"),
            Action.toggling("Show the workspace", panes.workspaceShown)
                    .icon(Feather.LAYOUT)
                    .shortcut("Shortcut+Shift+K"),
            Action.toggling("Show the side panel", panes.sideShown)
                    .icon(Feather.MESSAGE_SQUARE)
                    .shortcut("Shortcut+B")
        };
        Stream.of(switches).forEach(body.rail::addSwitch);
        menus.addGroup(Menus.Name.VIEW, switches);
        menus.addGroup(
                Menus.Name.VIEW,
                Action.toggling("Dark theme", appearance.dark()).shortcut("Shortcut+Shift+D"),
                new Action("Larger text", () -> appearance.resizeText(1)).shortcut("Shortcut+Shift+Equals"),
                new Action("Smaller text", () -> appearance.resizeText(-1)).shortcut("Shortcut+Shift+Minus"));
    }
}
