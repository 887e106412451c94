package dev.pitwall.ui.batch;

import static java.util.Objects.requireNonNull;

import dev.pitwall.agent.AgentEvent;
import dev.pitwall.agent.EventText;
import dev.pitwall.batch.Batch;
import dev.pitwall.batch.RunEvent;
import dev.pitwall.batch.RunListener;
import dev.pitwall.batch.RunOptions;
import dev.pitwall.batch.TestResult;
import dev.pitwall.batch.TestRunner;
import dev.pitwall.batch.cases.CaseFile;
import dev.pitwall.batch.cases.TaskId;
import dev.pitwall.batch.cases.TestCase;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Subscription;
import dev.pitwall.device.DeviceController;
import dev.pitwall.device.apps.PackageName;
import dev.pitwall.report.JUnitReport;
import dev.pitwall.tools.DeviceChoice;
import dev.pitwall.tools.Session;
import dev.pitwall.ui.batch.CaseRow.State;
import dev.pitwall.ui.kit.Background;
import dev.pitwall.ui.kit.Formats;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** A case file and its latest run. Its properties belong to the UI thread. */
final class TestsViewModel {
    private final Background background;
    private final TestsPane.Services services;
    private final Consumer<String> warnings;
    private final Map<TaskId, Integer> positions = new HashMap<>();
    private Scope run = Scope.untilCancelled();
    private Instant started = Instant.now();

    final ObjectProperty<@Nullable Path> file = new SimpleObjectProperty<>();
    final ObservableList<CaseRow> rows = FXCollections.observableArrayList();
    final BooleanProperty running = new SimpleBooleanProperty();

    /** Why the file could not be read; empty if it could. */
    final StringProperty problem = new SimpleStringProperty("");

    TestsViewModel(Background background, TestsPane.Services services, Consumer<String> warnings) {
        this.background = background;
        this.services = services;
        this.warnings = warnings;
    }

    /** Reads the file, and goes on with {@code next} if it is sound. */
    void open(Path chosen, Runnable next) {
        file.set(chosen);
        background.run(
                scope -> CaseFile.read(chosen),
                cases -> {
                    // Run was pressed twice, and the rows now belong to the first press.
                    if (running.get()) {
                        return;
                    }
                    problem.set("");
                    positions.clear();
                    cases.forEach(test -> positions.put(test.id(), positions.size()));
                    rows.setAll(cases.stream()
                            .map(test -> CaseRow.unstarted(test, State.NOT_RUN))
                            .toList());
                    next.run();
                },
                failure -> {
                    rows.clear();
                    problem.set(failure.getMessage());
                });
    }

    void run(List<DeviceController> devices, Session session, @Nullable String app, int display) {
        List<TestCase> cases = rows.stream().map(CaseRow::test).toList();
        Scope scope = background.scope().child();
        run = scope;
        started = Instant.now();
        running.set(true);
        rows.replaceAll(row -> CaseRow.unstarted(row.test(), State.WAITING));
        background.run(
                untilClosed -> {
                    RunOptions options = RunOptions.from(
                            services.settings(), app == null ? null : new PackageName(app), display, "");
                    services.stop().release();
                    Subscription guard = services.stop().guard(scope);
                    try (guard) {
                        TestRunner.Job job = new TestRunner.Job(options, session, new Follower(), scope);
                        return new Batch(
                                        services.runner().get(),
                                        cases,
                                        session.folders().newOutput("tests", "run"),
                                        job)
                                .runOn(devices.stream()
                                        .<DeviceChoice>map(DeviceChoice.Exactly::new)
                                        .toList());
                    }
                },
                results -> running.set(false),
                failure -> {
                    running.set(false);
                    rows.replaceAll(row -> row.result() == null ? CaseRow.unstarted(row.test(), State.NOT_RUN) : row);
                    warnings.accept(failure.getMessage());
                });
    }

    void cancel() {
        run.cancel(new PitwallException(ErrorCode.STOPPED, "You cancelled the run."));
    }

    boolean hasResults() {
        return rows.stream().anyMatch(row -> row.result() != null);
    }

    JUnitReport junit() {
        return TestResult.junit(
                rows.stream().flatMap(row -> Stream.ofNullable(row.result())).toList(), started);
    }

    /** Such as "3 passed, 1 failed, 6 to go". */
    String summary() {
        if (!hasResults() && !running.get()) {
            return rows.isEmpty() ? "" : Formats.count(rows.size(), "case");
        }
        long stopped = count(State.STOPPED);
        long toGo = count(State.WAITING) + count(State.RUNNING);
        return count(State.PASSED) + " passed, " + count(State.FAILED) + " failed"
                + (stopped == 0 ? "" : ", " + stopped + " stopped")
                + (toGo == 0 ? "" : ", " + toGo + " to go");
    }

    private long count(State state) {
        return rows.stream().filter(row -> row.state() == state).count();
    }

    private final class Follower implements RunListener {
        @Override
        public void batchEvent(RunEvent.Line line) {
            if (line.body() instanceof RunEvent.TaskStarted begun) {
                change(new TaskId(line.taskId()), row -> row.runningOn(begun.deviceId()));
            } else if (line.body() instanceof RunEvent.TaskError error && error.requeued()) {
                change(new TaskId(line.taskId()), row -> CaseRow.unstarted(row.test(), State.WAITING));
            }
        }

        @Override
        public void heard(TestCase test, AgentEvent event) {
            if (event instanceof AgentEvent.Decided) {
                change(test.id(), row -> row.doing(EventText.line(event).orElse("")));
            }
        }

        @Override
        public void finished(TestResult result) {
            change(result.test().id(), row -> CaseRow.finished(result));
        }

        @Override
        public void warn(String message) {
            Platform.runLater(() -> warnings.accept(message));
        }

        private void change(TaskId id, UnaryOperator<CaseRow> update) {
            Platform.runLater(() -> {
                int position = requireNonNull(positions.get(id));
                rows.set(position, update.apply(rows.get(position)));
            });
        }
    }
}
