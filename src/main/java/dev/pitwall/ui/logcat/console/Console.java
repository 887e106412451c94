package dev.pitwall.ui.logcat.console;

import dev.pitwall.core.Lazy;
import dev.pitwall.core.Subscription;
import dev.pitwall.logcat.query.QueryKey;
import dev.pitwall.logcat.session.OpenLog;
import dev.pitwall.logcat.view.Overview;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.logcat.filter.QueryField;
import dev.pitwall.ui.logcat.filter.ValuePicker;
import dev.pitwall.ui.logcat.model.BookmarkModel;
import dev.pitwall.ui.logcat.model.ConsoleModel;
import dev.pitwall.ui.logcat.rows.DetailPane;
import dev.pitwall.ui.logcat.rows.ListInput;
import dev.pitwall.ui.logcat.rows.LogList;
import dev.pitwall.ui.logcat.rows.OverviewStrip;
import java.time.Duration;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One log through one query. */
public final class Console extends VBox implements AutoCloseable {
    private static final Duration OVERVIEW_EVERY = Duration.ofSeconds(1);

    private final ConsoleKit kit;
    private final ConsoleModel model;
    private final Commands commands;
    private final LogList list;
    private final QueryField query;
    private final FindBar find;
    private final ConsoleNotices notices;
    private final OverviewStrip strip;
    private final SplitPane split;
    private final Lazy<DetailPane> details = new Lazy<>(this::buildDetails);
    private final List<Subscription> listening;
    private Subscription polling = () -> {};

    private record Glance(Overview overview, OpenLog.State state) {}

    public Console(ConsoleKit kit, OpenLog log, BookmarkModel marks, StringProperty queryText) {
        this.kit = kit;
        model = new ConsoleModel(log, marks, kit.look(), queryText, kit.mine());
        commands = new Commands(model, kit.workbench());
        list = new LogList(model);
        query = new QueryField(model, kit.history(), kit.workbench().background(), list::requestFocus);
        find = new FindBar(model, list::requestFocus);
        notices = new ConsoleNotices(model);
        strip = new OverviewStrip(model);
        split = new SplitPane(new HBox(Nodes.growing(new StackPane(list, notices.placeholder())), strip));
        Nodes.stackedWhenNarrow(split).setMinHeight(0);
        listening = List.of(
                kit.look().onChange(list::requestLayout)::unsubscribe,
                marks.all().subscribe(all -> list.requestLayout())::unsubscribe,
                queryText.subscribe(query::show)::unsubscribe);

        ListInput.install(list, model, this::openDetails);
        new RowMenu(model, kit.entryActions(), commands, this::openDetails).install(list);
        model.navigator().selection().subscribe(selection -> showDetails());
        split.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                closeDetails();
            }
        });
        getStyleClass().add("log-console");
        getChildren().addAll(bar(), find, Nodes.growing(split), notices.banner());
    }

    public ConsoleModel model() {
        return model;
    }

    public Commands commands() {
        return commands;
    }

    public void editQuery() {
        query.edit();
    }

    public void focusLines() {

        list.requestFocus();
    }

    public void find() {
        find.open();
    }

    /** A console that is out of sight costs nothing. */
    public void setActive(boolean seen) {
        model.setActive(seen);
        polling.close();
        polling = seen ? poll() : () -> {};
    }

    @Override
    public void close() {
        polling.close();
        listening.forEach(Subscription::close);
        model.close();
    }

    private Subscription poll() {
        OpenLog log = model.log();
        return kit.workbench()
                .background()
                .poll(
                        OVERVIEW_EVERY,
                        scope -> new Glance(Overview.of(log.store().snapshot(), OverviewStrip.PARTS), log.state()),
                        glance -> {
                            strip.show(glance.overview());
                            notices.show(glance.state());
                        },
                        kit.workbench().toasts()::failure);
    }

    private Node bar() {
        HBox bar = Nodes.bar(
                Nodes.growing(query),
                picker(QueryKey.LEVEL, 37),
                picker(QueryKey.TAG, 45),
                picker(QueryKey.PACKAGE, 56));
        HBox buttons = new HBox();
        buttons.setAlignment(Pos.CENTER);
        if (model.log().isLive()) {
            buttons.getChildren()
                    .addAll(
                            named(
                                    "log-pause",
                                    Action.toggling("Pause", model.paused()).icon(Feather.PAUSE)),
                            named("log-clear", new Action("Clear", Feather.TRASH_2, commands::clear)));
        }
        Action toEnd = new Action(
                        model.log().isLive() ? "Follow the newest lines (End)" : "Go to the end (End)",
                        Feather.CHEVRONS_DOWN,
                        model.navigator()::follow)
                .enabledWhen(model.page().map(page -> !page.following()));
        buttons.getChildren()
                .addAll(
                        named("log-follow", toEnd),
                        named("log-find-button", new Action("Find", Feather.SEARCH, this::find)),
                        ConsoleMenus.bookmarks(model),
                        ConsoleMenus.more(kit, commands));
        bar.getChildren().add(buttons);
        return bar;
    }

    /** A narrow console leaves the room to the query, which can say all that a picker can. */
    private Node picker(QueryKey key, int minWidthEm) {
        ValuePicker picker = new ValuePicker(model, key);
        return Nodes.shownWhen(
                picker,
                Bindings.createBooleanBinding(
                        () -> getWidth() >= minWidthEm * picker.getFont().getSize(),
                        widthProperty(),
                        picker.fontProperty()));
    }

    private static Node named(String id, Action action) {
        Node button = action.iconButton();
        button.setId(id);
        return button;
    }

    private DetailPane buildDetails() {
        DetailPane pane = new DetailPane();
        kit.entryActions().forEach(action -> pane.addButton(action.title(), action.icon(), action.work()));
        pane.addButton("Copy", Feather.COPY, entry -> Nodes.copy(entry.message()));
        pane.addButton("Close (Esc)", Feather.X, entry -> closeDetails());
        return pane;
    }

    private void openDetails() {
        if (split.getItems().size() == 1 && !model.navigator().selection().get().isEmpty()) {
            split.getItems().add(details.get());
            split.setDividerPositions(0.5);
            showDetails();
        }
    }

    private void showDetails() {
        if (split.getItems().size() > 1) {
            model.passage(model.navigator().selection().get().lead(), details.get()::show);
        }
    }

    private void closeDetails() {
        split.getItems().remove(1, split.getItems().size());
        list.requestFocus();
    }
}
