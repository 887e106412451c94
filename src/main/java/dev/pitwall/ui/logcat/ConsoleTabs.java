package dev.pitwall.ui.logcat;

import atlantafx.base.theme.Styles;
import dev.pitwall.logcat.session.OpenLog;
import dev.pitwall.logcat.session.OpenLogs;
import dev.pitwall.ui.logcat.console.Console;
import dev.pitwall.ui.logcat.console.ConsoleKit;
import dev.pitwall.ui.logcat.model.BookmarkModel;
import dev.pitwall.ui.shell.Pane;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.TransferMode;

/** The consoles. The row of tabs appears only once there are two. */
final class ConsoleTabs extends TabPane {
    private static final PseudoClass ALONE = PseudoClass.getPseudoClass("alone");

    private final ConsoleKit kit;
    private final OpenLogs logs;
    private final Map<ConsoleTab, OpenLog> saved = new HashMap<>();
    private Consumer<ConsoleTab> fillLiveTab = tab -> {};

    ConsoleTabs(ConsoleKit kit, OpenLogs logs, List<String> liveQueries) {
        this.kit = kit;
        this.logs = logs;
        setId("log-tabs");
        getStyleClass().add(Styles.DENSE);
        getTabs().addListener((ListChangeListener<Tab>) change -> {
            pseudoClassStateChanged(ALONE, getTabs().size() == 1);
            setFocusTraversable(getTabs().size() > 1);
            tabs().filter(ConsoleTab::isLive)
                    .forEach(tab -> tab.setClosable(liveQueries().size() > 1));
        });
        liveQueries.forEach(this::addLive);
        getSelectionModel().selectFirst();
        getSelectionModel().selectedItemProperty().subscribe(tab -> updateActive());
        kit.workbench().panes().showing(Pane.LOGCAT).subscribe(showing -> updateActive());
        acceptDrops();
    }

    /** Says what the live tabs show, now and as more are added. */
    void setLive(Consumer<ConsoleTab> fill) {
        fillLiveTab = fill;
        tabs().filter(ConsoleTab::isLive).forEach(fill);
    }

    void addLive(String query) {
        ConsoleTab tab = new ConsoleTab(kit, Optional.empty(), query);
        fillLiveTab.accept(tab);
        add(tab);
    }

    void openFile(Path file) {
        open(() -> logs.file(file));
    }

    /** The tab owns the log, and closes it. */
    void open(Supplier<OpenLog> opener) {
        kit.workbench().background().run(scope -> opener.get(), log -> {
            ConsoleTab tab = new ConsoleTab(kit, Optional.of(log.title()), "");
            tab.show(log, new BookmarkModel(log, kit.workbench().background()));
            saved.put(tab, log);
            add(tab);
            kit.workbench().panes().show(Pane.LOGCAT);
            focusFront();
        });
    }

    Optional<Console> front() {
        return tabs().filter(Tab::isSelected).findFirst().flatMap(ConsoleTab::console);
    }

    /** Brings a live tab to the front, unless one is there. */
    Optional<Console> frontLive() {
        tabs().filter(ConsoleTab::isLive)
                .max(Comparator.comparing(Tab::isSelected))
                .ifPresent(getSelectionModel()::select);
        return front();
    }

    List<String> liveQueries() {
        return tabs().filter(ConsoleTab::isLive).map(ConsoleTab::query).toList();
    }

    /** The last live tab stays. */
    void closeFront() {
        tabs().filter(tab -> tab.isSelected() && tab.isClosable()).findFirst().ifPresent(tab -> {
            getTabs().remove(tab);
            release(tab);
            focusFront();
        });
    }

    void closeAll() {
        tabs().forEach(ConsoleTab::closeConsole);
        saved.values().forEach(OpenLog::close);
    }

    private void add(ConsoleTab tab) {
        tab.setOnClosed(event -> release(tab));
        getTabs().add(tab);
        getSelectionModel().select(tab);
    }

    private void release(ConsoleTab tab) {
        tab.closeConsole();
        Optional.ofNullable(saved.remove(tab))
                .ifPresent(log -> kit.workbench().background().run(scope -> log.close()));
    }

    private void focusFront() {
        // A new console's lines are not in the scene until the controls around them have their skins.
        applyCss();
        front().ifPresent(Console::focusLines);
    }

    private void updateActive() {
        boolean showing = kit.workbench().panes().showing(Pane.LOGCAT).get();
        tabs().forEach(tab ->
                tab.setActive(showing && tab.equals(getSelectionModel().getSelectedItem())));
    }

    private void acceptDrops() {
        setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        setOnDragDropped(event -> {
            event.getDragboard().getFiles().forEach(file -> openFile(file.toPath()));
            event.setDropCompleted(true);
            event.consume();
        });
    }

    private Stream<ConsoleTab> tabs() {
        return getTabs().stream().map(ConsoleTab.class::cast);
    }
}
