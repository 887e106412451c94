package dev.pitwall.ui.logcat;

import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.device.DeviceController;
import dev.pitwall.logcat.LogEntry;
import dev.pitwall.logcat.archive.QueryHistory;
import dev.pitwall.logcat.session.OpenLog;
import dev.pitwall.logcat.session.OpenLogs;
import dev.pitwall.logcat.text.OutputFormat;
import dev.pitwall.monitor.DeviceMonitor;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.EmptyState;
import dev.pitwall.ui.kit.Formats;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.logcat.console.Commands;
import dev.pitwall.ui.logcat.console.Console;
import dev.pitwall.ui.logcat.console.ConsoleKit;
import dev.pitwall.ui.logcat.console.EntryAction;
import dev.pitwall.ui.logcat.model.BookmarkModel;
import dev.pitwall.ui.logcat.model.RowStyle;
import dev.pitwall.ui.shell.Menus;
import dev.pitwall.ui.shell.Pane;
import dev.pitwall.ui.shell.WindowSlot;
import dev.pitwall.ui.shell.Workbench;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Puts the logs into the window, and lets other features reach the console. UI thread only. */
public final class LogcatUi {
    private static final Duration RATE_EVERY = Duration.ofSeconds(1);

    private final Workbench workbench;
    private final OpenLogs logs;

    private final List<EntryAction> entryActions = new ArrayList<>();
    private final ObjectProperty<Set<String>> installed = new SimpleObjectProperty<>(Set.of());
    private final Label rate = new Label();
    private final ConsoleTabs tabs;

    public LogcatUi(Workbench workbench, OpenLogs logs, QueryHistory history) {
        this.workbench = workbench;
        this.logs = logs;

        LogcatSettings.Layout layout = workbench.settings().get(LogcatSettings.LAYOUT);
        RowStyle look = new RowStyle(layout.look());
        List<Action> openers = openers();
        tabs = new ConsoleTabs(
                new ConsoleKit(workbench, look, history, mine(), entryActions, openers), logs, layout.queries());
        tabs.setLive(tab -> tab.showInstead(EmptyState.of(
                Feather.ALIGN_LEFT,
                "No device",
                "Attach one to follow its log, or drop a saved log or a bug report here.",
                openers.get(0),
                openers.get(1))));

        workbench.appearance().addStylesheet(LogcatUi.class, "logcat.css");
        workbench.panes().add(Pane.LOGCAT, () -> tabs);
        workbench.place(WindowSlot.STATUS, Labels.unlessEmpty(rate));
        workbench.settingsDialog().addPage("Logs", () -> LogcatSettings.page(workbench.settings(), logs));
        addMenus(openers, look);
        workbench.onClose(() -> workbench
                .settings()
                .save(LogcatSettings.LAYOUT, new LogcatSettings.Layout(look.saved(), tabs.liveQueries())));
        workbench.onClose(tabs::closeAll);
        workbench.onClose(workbench.selection().whileSelected(this::capture));
        workbench.follow(DeviceMonitor::installedApps, installed::set);
    }

    /** Offers {@code work} on every line's menu and in the detail pane. It gets the entry with its whole stack trace. */
    public void addEntryAction(String title, Ikon icon, Consumer<LogEntry> work) {
        entryActions.add(new EntryAction(title, icon, work));
    }

    /** Shows the console at what the selected device logged at this time on the host's clock. */
    public void showAt(Instant hostTime) {
        workbench.panes().show(Pane.LOGCAT);
        tabs.frontLive().ifPresent(console -> console.model().navigator().goTo(hostTime));
    }

    public void open(Path file) {
        tabs.openFile(file);
    }

    /** The app that is selected, else every app that someone installed. */
    private ObservableValue<Set<String>> mine() {
        ObjectProperty<@Nullable String> app = workbench.selection().app();
        return Bindings.createObjectBinding(
                () -> Optional.ofNullable(app.get()).map(Set::of).orElse(installed.get()), app, installed);
    }

    /** A device's capture goes on after another is selected, so that nothing is missed while one looks away. */
    private Subscription capture(DeviceController device) {
        Scope selected = Scope.untilCancelled();
        tabs.setLive(tab -> tab.showInstead(new Region()));
        Subscription starting = workbench
                .background()
                .run(
                        scope -> workbench.monitor(device).captureLog(),
                        log -> {
                            BookmarkModel marks = new BookmarkModel(log, workbench.background());
                            tabs.setLive(tab -> tab.show(log, marks));
                            selected.onEnd(showRate(log)::close);
                        },
                        failure -> tabs.setLive(tab -> tab.showInstead(
                                EmptyState.failed("The log cannot be captured", failure.getMessage()))));
        selected.onEnd(starting::close);
        return selected::cancel;
    }

    private Subscription showRate(OpenLog log) {
        AtomicLong before = new AtomicLong(log.store().snapshot().endId());
        return workbench
                .background()
                .poll(
                        RATE_EVERY,
                        scope -> log.store().snapshot().endId(),
                        now -> {
                            long lines = now - before.getAndSet(now);
                            rate.setText(
                                    log.state() instanceof OpenLog.State.Held
                                            ? ""
                                            : Formats.count(lines, "line") + "/s");
                        },
                        workbench.toasts()::failure);
    }

    private List<Action> openers() {
        return List.of(
                new Action(
                                "Open a saved log…",
                                Feather.FOLDER,
                                () -> workbench
                                        .dialogs()
                                        .openSeveral("Open a saved log or a bug report")
                                        .forEach(this::open))
                        .shortcut("Shortcut+O"),
                new Action(
                        "Earlier captures…",
                        Feather.ARCHIVE,
                        () -> CapturesDialog.show(workbench, logs, capture -> tabs.open(() -> logs.reopen(capture)))),
                new Action("New log tab", Feather.PLUS, this::addTab).shortcut("Shortcut+T"));
    }

    private void addTab() {
        workbench.panes().show(Pane.LOGCAT);
        tabs.addLive("");
        Platform.runLater(() -> tabs.front().ifPresent(Console::editQuery));
    }

    private void addMenus(List<Action> openers, RowStyle look) {
        Menus menus = workbench.menus();
        menus.addGroup(Menus.Name.FILE, openers.toArray(Action[]::new));
        menus.add(
                Menus.Name.FILE,
                new Action("Close the log tab", tabs::closeFront)
                        .shortcut("Shortcut+W")
                        .enabledWhen(workbench.panes().showing(Pane.LOGCAT)));
        menus.add(
                Menus.Name.FILE,
                inConsole("Export the log…", console -> console.commands().export(OutputFormat.TEXT))
                        .icon(Feather.DOWNLOAD));
        menus.addGroup(
                Menus.Name.VIEW,
                inConsole("Filter the log", Console::editQuery).shortcut("Shortcut+L"),
                inConsole("Find in the log", Console::find).shortcut("Shortcut+F"),
                onLines("Go to a time in the log…", Commands::goToTime).shortcut("Shortcut+G"),
                onLines("Next crash in the log", commands -> commands.nextIncident(true))
                        .shortcut("F8"),
                onLines("Previous crash in the log", commands -> commands.nextIncident(false))
                        .shortcut("Shift+F8"));
        menus.addToPalette(
                Menus.Name.VIEW,
                inConsole("Clear the log", console -> console.commands().clear()));
        menus.addToPalette(Menus.Name.VIEW, Action.toggling("Wrap long log lines", look.wrap()));
    }

    /** For what selects a line: the next key, such as Enter, is meant for that line. */
    private Action onLines(String title, Consumer<Commands> work) {
        return inConsole(title, console -> {
            console.focusLines();
            work.accept(console.commands());
        });
    }

    private Action inConsole(String title, Consumer<Console> work) {
        return new Action(title, () -> {
            workbench.panes().show(Pane.LOGCAT);
            tabs.front().ifPresent(work);
        });
    }
}
