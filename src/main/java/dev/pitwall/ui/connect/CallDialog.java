package dev.pitwall.ui.connect;

import atlantafx.base.theme.Styles;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Subscription;
import dev.pitwall.tools.Request;
import dev.pitwall.ui.kit.Dialogs;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.shell.Workbench;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.apache.commons.lang3.StringUtils;

/** A form that runs one tool, and stays open with the reason if that fails. */
final class CallDialog<R> {
    private final Workbench workbench;
    private final Dialog<ButtonType> dialog;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final Label problem = Labels.wrapped("", Styles.DANGER);
    private Subscription running = () -> {};

    CallDialog(
            Workbench workbench,
            String title,
            String verb,
            Form form,
            Supplier<Request<R>> request,
            Consumer<R> onDone) {
        this.workbench = workbench;
        ProgressBar waiting = Nodes.styled(new ProgressBar(), Styles.SMALL);
        waiting.setMaxWidth(Double.MAX_VALUE);
        waiting.visibleProperty().bind(busy);
        form.wide(waiting).wide(Labels.unlessEmpty(problem));
        form.getStyleClass().add("call-dialog");
        ButtonType go = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog = workbench.dialogs().create(title, form, ButtonType.CANCEL, go);
        dialog.setOnHidden(event -> running.close());
        Node button = Dialogs.onPress(dialog, go, () -> {
            try {
                run(request.get(), onDone);
            } catch (PitwallException mistyped) {
                explain(mistyped);
            }
        });
        button.disableProperty().bind(busy);
    }

    void show() {
        dialog.show();
    }

    private void run(Request<R> request, Consumer<R> onDone) {
        busy.set(true);
        problem.setText("");
        running = workbench.callQuietly(
                request,
                workbench.session(),
                result -> {
                    dialog.close();
                    onDone.accept(result);
                },
                this::explain);
    }

    private void explain(PitwallException failure) {
        busy.set(false);
        // A refusal starts with the argument's name, which here is its field's label.
        problem.setText(StringUtils.capitalize(failure.getMessage()));
        dialog.getDialogPane().getScene().getWindow().sizeToScene();
    }
}
