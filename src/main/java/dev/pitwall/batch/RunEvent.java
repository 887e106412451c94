package dev.pitwall.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pitwall.agent.Outcome;
import dev.pitwall.batch.cases.TaskId;
import dev.pitwall.core.Json;
import dev.pitwall.core.Masking;
import dev.pitwall.model.Usage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The JSON Lines of {@code run} and {@code batch}. CI scripts read these names. */
public sealed interface RunEvent {
    /** An event as it is printed, which is masked. */
    record Line(String event, Instant timestamp, String taskId, RunEvent body) {
        /** CI scripts follow these. */
        private static final Set<String> REFERENCES =
                Set.of("image_path", "report_path", "report_url", "log_file", "error_file", "device_id");

        @JsonValue
        JsonNode json() {
            return Json.object()
                    .put("event", event)
                    .put("timestamp", timestamp.toString())
                    .put("task_id", taskId)
                    .setAll((ObjectNode) Masking.mask(Json.tree(body), REFERENCES));
        }
    }

    /** Whether a task passed. */
    enum Status {
        COMPLETED,
        FAILED;

        static Status of(Outcome outcome) {
            return outcome.ending().isSuccess() ? COMPLETED : FAILED;
        }
    }

    default Line about(TaskId task) {
        return new Line(
                requireNonNull(getClass().getAnnotation(JsonTypeName.class)).value(),
                Instant.now(),
                task.value(),
                this);
    }

    /** A screenshot was saved. */
    @JsonTypeName("screenshot")
    record Screenshot(int step, Path imagePath, String description) implements RunEvent {}

    /** The model chose an action. */
    @JsonTypeName("operator_log")
    record OperatorLog(int step, String message, String thought, String action, JsonNode args) implements RunEvent {}

    /** The reflector judged it. */
    @JsonTypeName("reflector_log")
    record ReflectorLog(int step, String message, String outcome, String progress, String nextGoal)
            implements RunEvent {}

    /** An attempt ended. The last attempt's has the report. */
    @JsonTypeName("task_result")
    record TaskResult(
            Status status,
            String reason,
            double duration,
            int attempt,
            Outcome.Ending ending,
            @Nullable String errorCode,
            @Nullable Path reportPath,
            @Nullable String reportUrl)
            implements RunEvent {}

    /** Where a task's time and tokens went, over all its attempts. It is only printed. */
    @JsonTypeName("telemetry")
    record Telemetry(int steps, Timings timings, Usage tokens) implements RunEvent {}

    /** In seconds; {@code pitwall} is all that was not the model's, the device's share included. */
    record Timings(double total, double model, double pitwall) {}

    /** A device took a case. */
    @JsonTypeName("task_started")
    record TaskStarted(
            String taskName,
            String deviceId,
            Path logFile,
            String instruction,
            @JsonUnwrapped Tally tally) implements RunEvent {}

    /** A case has its verdict. One that no device took has an empty {@code deviceId}. */
    @JsonTypeName("task_finished")
    record TaskFinished(
            String taskName,
            String deviceId,
            Path logFile,
            Status status,
            String reason,
            @JsonUnwrapped Tally tally) implements RunEvent {}

    /** A case could not run; if {@code requeued}, another device gets it. */
    @JsonTypeName("task_error")
    record TaskError(
            String taskName,
            String deviceId,
            Path logFile,
            Path errorFile,
            String error,
            String errorType,
            boolean requeued)
            implements RunEvent {}

    /** How far a batch has come. */
    record Tally(int completed, int succeeded, int failed, int total, int remaining, double progress) {
        static Tally of(int succeeded, int failed, int total) {
            int completed = succeeded + failed;
            return new Tally(completed, succeeded, failed, total, total - completed, (double) completed / total);
        }
    }
}
