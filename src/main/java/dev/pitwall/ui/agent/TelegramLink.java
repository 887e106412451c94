package dev.pitwall.ui.agent;

import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.settings.Settings;
import dev.pitwall.telegram.BotConfig;
import dev.pitwall.telegram.BotStatus;
import dev.pitwall.tools.Session;
import dev.pitwall.ui.kit.Latest;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.shell.WindowSlot;
import dev.pitwall.ui.shell.Workbench;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Runs the Telegram bot for as long as the window is open, and says so in the status line. */
public final class TelegramLink {
    private final Workbench workbench;
    private final Service service;
    private final Label label = new Label("Telegram", new FontIcon(Feather.SEND));
    /** Empty while the bot is off. */
    private final ObjectProperty<@Nullable BotStatus> status = new SimpleObjectProperty<>();

    /** Held while a bot is serving, so that its successor waits for it to let go of Telegram. */
    private final Object serving = new Object();

    private volatile Session session;
    private Optional<Wanted> running = Optional.empty();
    private Subscription bot = () -> {};

    /** Runs the bot until the scope ends. */
    @FunctionalInterface
    public interface Service {
        void serve(BotConfig config, Supplier<Session> session, Consumer<BotStatus> status, Scope scope);
    }

    private record Wanted(BotConfig config, boolean alerts) {}

    private TelegramLink(Workbench workbench, Service service) {
        this.workbench = workbench;
        this.service = service;
        session = workbench.session();
    }

    public static void install(Workbench workbench, Service service) {
        TelegramLink link = new TelegramLink(workbench, service);
        Tooltip details = new Tooltip();
        details.textProperty().bind(link.status.map(BotStatus::text));
        link.label.accessibleHelpProperty().bind(details.textProperty());
        link.label.setTooltip(details);
        link.label.textProperty().bind(link.status.map(now -> now.well() ? "Telegram" : "Telegram: not connected"));
        workbench.place(WindowSlot.STATUS, Nodes.shownWhen(link.label, link.status.isNotNull()));
        workbench.selection().device().subscribe(() -> link.session = workbench.session());
        workbench.selection().app().subscribe(() -> link.session = workbench.session());
        workbench.onClose(workbench.settingsDialog().onSaved(link::readSettings));
        link.readSettings();
    }

    private void readSettings() {
        Settings settings = workbench.settings();
        workbench
                .background()
                .run(
                        scope -> BotConfig.from(settings)
                                .map(config -> new Wanted(config, settings.get(BotConfig.CRASH_ALERTS))),
                        this::become);
    }

    /** Saving another page must not end a run that the chat started. */
    private void become(Optional<Wanted> wanted) {
        if (wanted.equals(running)) {
            return;
        }
        running = wanted;
        bot.close();
        status.set(null);
        wanted.ifPresent(now ->
                bot = workbench.background().run(scope -> serve(now.config(), scope), ended -> {}, failure -> {
                    running = Optional.empty();
                    status.set(new BotStatus(false, failure.getMessage()));
                    workbench.toasts().failure(failure);
                }));
    }

    private boolean serve(BotConfig config, Scope scope) {
        synchronized (serving) {
            service.serve(config, () -> session, new Latest<>(status::set), scope);
            return true;
        }
    }
}
