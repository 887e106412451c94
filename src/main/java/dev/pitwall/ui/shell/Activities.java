package dev.pitwall.ui.shell;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Latest;
import dev.pitwall.ui.kit.Toasts;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Long work that a person started, each with its progress and a way to cancel it, in the status bar. */
public final class Activities {
    private static final Duration QUIET_TIME = Duration.ofMillis(400);

    private final Background background;
    private final Toasts toasts;
    private final HBox view = new HBox(12);

    private record Report(double fraction, String doing) {}

    Activities(Background background, Toasts toasts) {
        this.background = background;
        this.toasts = toasts;
    }

    public <T> void run(String title, BiFunction<Scope, Progress, T> work, Consumer<T> onDone) {
        run(title, work, onDone, toasts::failure);
    }

    /** Quick work never shows. If the person cancels, {@code onFailure} hears of it. */
    public <T> void run(
            String title,
            BiFunction<Scope, Progress, T> work,
            Consumer<T> onDone,
            Consumer<PitwallException> onFailure) {
        Scope cancellable = background.scope().child();
        Label label = new Label(title);
        ProgressBar bar = new ProgressBar(0);
        bar.getStyleClass().add(Styles.SMALL);
        HBox row = new HBox(
                label,
                bar,
                new Action("Cancel: " + title, Feather.X, () -> cancellable.cancel(cancelled(title))).iconButton());
        row.getStyleClass().add("activity");
        Latest<Report> reports = new Latest<>(report -> {
            bar.setProgress(report.fraction());
            label.setText(report.doing().isEmpty() ? title : report.doing());
        });
        Progress progress =
                (done, total, doing) -> reports.accept(new Report(total > 0 ? (double) done / total : 0, doing));

        Subscription reveal = background.run(
                scope -> scope.pause(QUIET_TIME), slow -> view.getChildren().add(row));
        Runnable remove = () -> {
            reveal.close();
            view.getChildren().remove(row);
        };
        background.run(
                scope -> work.apply(cancellable, progress),
                result -> {
                    remove.run();
                    onDone.accept(result);
                },
                failure -> {
                    remove.run();
                    onFailure.accept(failure);
                });
    }

    private static PitwallException cancelled(String title) {
        return new PitwallException(ErrorCode.ADB_KILLED, "Cancelled: " + title, new CancellationException());
    }

    Node view() {
        return view;
    }
}
