package dev.pitwall.ui.recorder;

import dev.pitwall.repro.ReproResult;
import dev.pitwall.repro.evidence.Bundle;
import dev.pitwall.repro.evidence.EvidenceCollector;
import dev.pitwall.repro.evidence.OpenedBundle;
import dev.pitwall.repro.script.Script;
import dev.pitwall.repro.script.Step;
import dev.pitwall.repro.script.StepDescriptions;
import dev.pitwall.ui.kit.Action;
import dev.pitwall.ui.kit.Form;
import dev.pitwall.ui.kit.Labels;
import dev.pitwall.ui.kit.Nodes;
import dev.pitwall.ui.shell.Menus;
import dev.pitwall.ui.shell.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser.ExtensionFilter;
import org.kordamp.ikonli.feather.Feather;

/** Saving, copying and opening evidence. UI thread only. */
public final class EvidenceActions {
    private static final ExtensionFilter ZIP = new ExtensionFilter("Evidence bundle", "*.zip");
    private static final int MAX_STEPS_LISTED = 8;

    private final Workbench workbench;
    private final EvidenceCollector evidence;
    private final Consumer<Script> replay;

    public EvidenceActions(Workbench workbench, EvidenceCollector evidence, Consumer<Script> replay) {
        this.workbench = workbench;
        this.evidence = evidence;
        this.replay = replay;
    }

    public void install() {
        Runnable choose =
                () -> workbench.dialogs().open("Open an evidence bundle", ZIP).ifPresent(this::open);
        workbench.menus().add(Menus.Name.FILE, new Action("Open evidence bundle…", Feather.PACKAGE, choose));
    }

    public void save(ReproResult repro) {
        workbench
                .dialogs()
                .save("Save the evidence", repro.app().value() + "-evidence.zip", ZIP)
                .ifPresent(zip -> save(repro, zip));
    }

    public void save(ReproResult repro, Path zip) {
        workbench
                .activities()
                .run(
                        "Gathering evidence",
                        (scope, progress) -> {
                            Bundle bundle = evidence.of(repro, masked(), scope);
                            bundle.save(zip);
                            return bundle;
                        },
                        bundle -> announce(zip, bundle));
    }

    private void announce(Path zip, Bundle bundle) {
        workbench
                .exports()
                .announce(
                        zip,
                        "Saved " + zip.getFileName() + ". " + bundle.manifest().describeMasking(),
                        new Action("Open report", () -> showReport(bundle::saveReport)));
    }

    public void copyTicket(ReproResult repro) {
        workbench
                .activities()
                .run("Writing the ticket", (scope, progress) -> evidence.ticket(repro, masked(), scope), this::copy);
    }

    /** Shows what a bundle holds. Nothing runs until Replay is pressed. */
    public void open(Path zip) {
        workbench
                .activities()
                .run(
                        "Checking " + zip.getFileName(),
                        (scope, progress) -> Bundle.open(zip),
                        bundle -> show(zip, bundle));
    }

    private void show(Path zip, OpenedBundle bundle) {
        Form about = new Form()
                .heading(bundle.manifest().title())
                .wide(Labels.wrapped(bundle.manifest().summary()));
        bundle.manifest().facts().forEach(fact -> about.row(fact.name(), Labels.wrapped(fact.value())));
        about.row("Setup", Labels.wrapped(listed(bundle.script().setup())));
        about.row("Steps", Labels.wrapped(listed(bundle.script().steps())));
        bundle.manifest().notes().forEach(about::hint);
        ScrollPane scrolling = new ScrollPane(about);
        scrolling.setFitToWidth(true);
        scrolling.getStyleClass().add("bundle-contents");
        scrolling.setAccessibleText("What the bundle holds");
        scrolling.setFocusTraversable(true);
        HBox more = new HBox(
                8,
                new Action("Open report", Feather.FILE_TEXT, () -> showReport(bundle::saveReport)).button(),
                new Action("Copy as ticket", Feather.COPY, () -> copy(bundle.ticket())).button());
        ButtonType run = new ButtonType("Replay", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = workbench
                .dialogs()
                .create(
                        String.valueOf(zip.getFileName()),
                        new VBox(12, Nodes.growing(scrolling), more),
                        run,
                        ButtonType.CLOSE);
        dialog.getDialogPane()
                .lookupButton(run)
                .disableProperty()
                .bind(workbench.selection().online().not());
        dialog.resultProperty().subscribe(pressed -> {
            if (run.equals(pressed)) {
                replay.accept(bundle.script());
            }
        });
        dialog.show();
    }

    private static String listed(List<Step> steps) {
        return steps.isEmpty() ? "None" : StepDescriptions.abridged(steps, MAX_STEPS_LISTED);
    }

    private void showReport(Consumer<Path> saving) {
        Path html = workbench.session().folders().output().resolve("evidence-report.html");
        workbench
                .background()
                .run(
                        scope -> {
                            saving.accept(html);
                            return html;
                        },
                        workbench::open);
    }

    private void copy(String ticket) {
        Nodes.copy(ticket);
        workbench.toasts().success("Copied the ticket, as Markdown.");
    }

    private boolean masked() {
        return workbench.settings().get(EvidenceCollector.MASKED);
    }
}
