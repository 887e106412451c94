package dev.pitwall.ui.batch;

import static java.util.Objects.requireNonNull;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.pitwall.batch.TestRunner;
import dev.pitwall.core.Excerpts;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.ListedDevice;
import dev.pitwall.journal.StopSwitch;
import dev.pitwall.model.setup.ModelSettings;
import dev.pitwall.settings.Settings;
import dev.pitwall.tools.Approver;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.EmptyState;
import dev.pitwall.ui.kit.Focus;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.kit.Tables;
import dev.pitwall.ui.shell.Menus;
import dev.pitwall.ui.shell.Pane;
import dev.pitwall.ui.shell.Selection;
import dev.pitwall.ui.shell.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.feather.Feather;

/** Opens a case file, runs it on one device or all, and shows the results. */
public final class TestsPane extends BorderPane {
    private static final ExtensionFilter CASES = new ExtensionFilter("Case files", "*.json");

    private static final ExtensionFilter XML = new ExtensionFilter("JUnit XML", "*.xml");

    private final Workbench workbench;
    private final Services services;
    private final TestsViewModel model;
    private final TableView<CaseRow> table;
    private final CheckBox everyDevice = new CheckBox("On every device");
    private final Action open;
    private final Node faults;

    /** What running a batch takes. */
    public record Services(Supplier<TestRunner> runner, Settings settings, StopSwitch stop, Approver approver) {}

    private TestsPane(Workbench workbench, Services services) {
        this.workbench = workbench;
        this.services = services;
        model = new TestsViewModel(workbench.background(), services, workbench.toasts()::warning);
        open = new Action("Open a case file…", Feather.FOLDER, this::choose).enabledWhen(model.running.not());
        table = table();
        faults = faults();
        setId("tests-pane");
        setTop(bar());
        model.rows.subscribe(this::showBody);
        model.problem.subscribe(this::showBody);
        showBody();
    }

    public static void install(Workbench workbench, Services services) {
        Supplier<TestsPane> pane = workbench.panes().add(Pane.TESTS, () -> new TestsPane(workbench, services));
        workbench.menus().addGroup(Menus.Name.AGENT, new Action("Open a case file…", () -> {
            workbench.panes().show(Pane.TESTS);
            pane.get().open.run();
        }));
    }

    private void choose() {
        workbench.dialogs().open("Open a case file", CASES).ifPresent(this::open);
    }

    void open(Path file) {
        model.open(file, () -> {});
    }

    private Node bar() {
        var selected = table.getSelectionModel().selectedItemProperty();
        Action run = new Action("Run", Feather.PLAY, this::run)
                .enabledWhen(model.file.isNotNull().and(workbench.selection().online()));
        Action cancel = new Action("Cancel", Feather.SQUARE, model::cancel);
        Action report = new Action("Open report", Feather.FILE_TEXT, this::openReport)
                .enabledWhen(selected.map(row -> row.result() != null).orElse(false));
        Action export = new Action("Export JUnit XML…", Feather.DOWNLOAD, this::export)
                .enabledWhen(Bindings.createBooleanBinding(
                        () -> !model.running.get() && model.hasResults(), model.running, model.rows));
        ButtonBase runButton = Nodes.withId("tests-run", run.button());
        ButtonBase cancelButton = cancel.button();
        model.running.subscribe((was, running) ->
                Focus.handOver(running ? runButton : cancelButton, running ? cancelButton : runButton));
        Label summary =
                Labels.bound(Labels.muted(""), Bindings.createStringBinding(model::summary, model.rows, model.running));
        Label name = Labels.bound(new Label(), model.file.map(file -> String.valueOf(file.getFileName())));
        return Nodes.bar(
                open.button("Open…"),
                Nodes.shownWhen(runButton, model.running.not()),
                Nodes.shownWhen(cancelButton, model.running),
                Nodes.shownWhen(
                        everyDevice,
                        Bindings.size(workbench.selection().devices()).greaterThan(1)),
                name,
                summary,
                new Spacer(),
                report.button(),
                export.iconButton());
    }

    private TableView<CaseRow> table() {
        TableView<CaseRow> view = Tables.dense("Test cases", model.rows);
        Tables.graphicColumn(view, "Result", 120, CaseRow::badge);
        Tables.column(view, "Case", 240, row -> row.test().title());
        Tables.column(view, "Device", 120, CaseRow::device);
        Tables.column(
                view,
                "Steps",
                60,
                row -> row.result() == null
                        ? ""
                        : String.valueOf(row.result().outcome().steps()));
        Tables.column(
                view,
                "Time",
                60,
                row -> row.result() == null ? "" : row.result().duration().toSeconds() + " s");
        Tables.column(view, "Detail", 380, row -> Excerpts.line(row.detail(), 300));
        // The rows are the file's, in its order.
        view.getColumns().forEach(column -> column.setSortable(false));
        view.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                openReport();
            }
        });
        view.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                openReport();
            }
        });
        return view;
    }

    /** They may be many, and are copied into an editor. */
    private Node faults() {
        TextArea list = Nodes.withId("tests-faults", new TextArea());
        list.setAccessibleText("The case file's faults");
        list.setEditable(false);
        list.setWrapText(true);
        list.textProperty().bind(model.problem);
        VBox box =
                new VBox(6, Labels.styled("Mend the case file, then press Run.", Styles.DANGER), Nodes.growing(list));
        box.setPadding(new Insets(8));
        box.setMinHeight(0);
        return box;
    }

    private void showBody() {
        if (!model.problem.get().isEmpty()) {
            setCenter(faults);
        } else if (model.rows.isEmpty()) {
            setCenter(EmptyState.of(
                    Feather.CHECK_SQUARE,
                    "Run tests written in plain language",
                    "A case file is JSON: {\"test-cases\": [{\"instruction\": \"Turn the A/C off\"}]}. The same file runs in CI with pitwall batch.",
                    open));
        } else {
            setCenter(table);
        }
    }

    /** The file is read again, since it has usually been edited since the last run. */
    private void run() {
        ModelSettings models = new ModelSettings(services.settings());
        workbench
                .background()
                .run(scope -> Optional.of(models.current()).filter(config -> !models.noticeSeen(config)), unseen -> {
                    if (unseen.isEmpty()
                            || workbench
                                    .dialogs()
                                    .confirm(
                                            "Run the tests with " + unseen.get().model() + "?",
                                            unseen.get().privacyNotice(),
                                            "Run")) {
                        model.open(requireNonNull(model.file.get()), this::start);
                    }
                });
    }

    private void start() {
        Selection selection = workbench.selection();
        boolean simulated = selection.listed().filter(ListedDevice::isSimulated).isPresent();
        List<DeviceController> devices = selection.devices().stream()
                .filter(listed -> everyDevice.isSelected()
                        ? listed.isSimulated() == simulated
                        : listed.controller().equals(selection.device().get()))
                .map(ListedDevice::controller)
                .toList();
        model.run(
                devices,
                workbench.session().askingInstead(services.approver()),
                selection.app().get(),
                selection.display().get());
    }

    private void openReport() {
        Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .map(CaseRow::result)
                .ifPresent(result -> workbench.open(result.folder().report()));
    }

    private void export() {
        workbench.exports().save("Export JUnit XML", "results.xml", XML, model.junit()::print);
    }
}
