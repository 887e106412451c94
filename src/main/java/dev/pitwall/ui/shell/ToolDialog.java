package dev.pitwall.ui.shell;

import atlantafx.base.theme.Styles;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.Json;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Subscription;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.schema.Parameter;
import dev.pitwall.tools.schema.Shape;
import dev.pitwall.ui.kit.Dialogs;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.Labels;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;

/** A form for any tool, made from its schema, and the result of running it. */
final class ToolDialog {
    private final Workbench workbench;
    private final Tool<?, ?> tool;
    private final Map<Parameter, Supplier<String>> fields = new LinkedHashMap<>();
    private final TextArea result = new TextArea();
    private Subscription running = () -> {};

    ToolDialog(Workbench workbench, Tool<?, ?> tool) {
        this.workbench = workbench;
        this.tool = tool;
    }

    void show() {
        Form form = new Form().wide(Labels.wrapped(tool.description(), Styles.TEXT_MUTED));
        // A prompt is cut off, and a tooltip needs the mouse.
        Label help = Labels.styled("", Styles.TEXT_MUTED, Styles.TEXT_SMALL, "field-help");
        for (Parameter parameter : Shape.ofRecord(tool.arguments()).parameters()) {
            Node field = field(parameter);
            field.focusedProperty().subscribe(focused -> help.setText(focused ? parameter.description() : ""));
            form.row(parameter.required() ? parameter.name() + " *" : parameter.name(), field);
        }
        if (!fields.isEmpty()) {
            form.wide(help);
        }
        result.setEditable(false);
        result.setWrapText(true);
        result.setPromptText("The result appears here.");
        result.setAccessibleText("Result");
        result.setPrefRowCount(6);
        result.getStyleClass().add(Labels.MONO);
        form.wide(result).getStyleClass().add("tool-form");

        ButtonType run = new ButtonType("Run", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = workbench.dialogs().create(tool.name(), form, ButtonType.CLOSE, run);
        Node runButton = Dialogs.onPress(dialog, run, this::run);
        dialog.setOnHidden(event -> running.close());

        dialog.show();
        if (fields.isEmpty()) {
            runButton.requestFocus();
        }
    }

    private Node field(Parameter parameter) {
        String fallback =
                parameter.fallback() == null ? "" : parameter.fallback().asText();

        List<String> options = parameter.shape() instanceof Shape.Choice choice
                ? choice.names()
                : parameter.shape() == Shape.Scalar.BOOLEAN ? List.of("true", "false") : List.of();
        if (options.isEmpty()) {
            TextField text = new TextField(fallback);
            text.setPromptText(parameter.description());

            fields.put(parameter, text::getText);
            return text;
        }
        ComboBox<String> chooser = new ComboBox<>(FXCollections.observableArrayList(options));
        chooser.setValue(fallback);

        fields.put(parameter, chooser::getValue);
        return chooser;
    }

    private void run() {
        Session session = workbench.session();
        Map<Parameter, String> typed = new LinkedHashMap<>();
        fields.forEach((parameter, field) -> typed.put(parameter, field.get()));
        result.setText("Running…");
        running.close();
        running = workbench
                .background()
                .run(
                        scope -> Json.tree(workbench
                                .gate()
                                .call(new Invocation(tool.name(), arguments(typed)), session, scope, Progress.IGNORED)),
                        answer -> result.setText(answer.toPrettyString()),
                        failure -> result.setText(failure.failure().code() + "\n" + failure.getMessage()));
    }

    private static ObjectNode arguments(Map<Parameter, String> typed) {
        ObjectNode args = Json.object();
        typed.forEach((parameter, text) -> {
            if (!text.isEmpty()) {
                args.set(
                        parameter.name(),
                        isText(parameter.shape(), text)
                                ? TextNode.valueOf(text)
                                : Json.parse(text, parameter.name(), ErrorCode.ARGS_INVALID));
            }
        });
        return args;
    }

    private static boolean isText(Shape shape, String typed) {
        if (shape instanceof Shape.ListOf list) {
            return list.orSingle() && !typed.startsWith("[");
        }
        return shape instanceof Shape.Choice
                || (shape instanceof Shape.Scalar && shape != Shape.Scalar.BOOLEAN && shape != Shape.Scalar.ANY);
    }
}
