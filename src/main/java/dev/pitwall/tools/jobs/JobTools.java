package dev.pitwall.tools.jobs;

import dev.pitwall.core.Masking;
import dev.pitwall.core.ToolTrait;
import dev.pitwall.logcat.text.ModelLog;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.schema.Arg;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reading and ending background jobs. */
public final class JobTools {
    static final String JOB_ID = "The id that run_in_background gave.";

    /** A job to read. */
    public record JobOutput(@Arg(JOB_ID) String jobId) implements Request<Job.Output> {}

    /** A job to end. */
    public record JobKill(@Arg(JOB_ID) String jobId) implements Request<Job.Output> {}

    private JobTools() {}

    public static List<Tool<?, ?>> all(Jobs jobs) {
        return List.of(
                Tool.named("job_output", JobOutput.class, Job.Output.class)
                        .traits(ToolTrait.HIDDEN_FROM_AGENT)
                        .describedAs(
                                "Gives the text that a background job has written since the last read, and its status.")
                        .risk(Assessment.READ)
                        .onHost((args, call) -> read(jobs.named(args.jobId(), call), call)),
                Tool.named("job_kill", JobKill.class, Job.Output.class)
                        .traits(ToolTrait.HIDDEN_FROM_AGENT)
                        .describedAs("Ends a background job, and gives the text that was still unread.")
                        .risk(Assessment.READ)
                        .onHost((args, call) -> {
                            Job job = jobs.named(args.jobId(), call);
                            job.end(Job.Status.KILLED, null);
                            return read(job, call);
                        }));
    }

    private static Job.Output read(Job job, Call call) {
        return call.caller().isModel()
                ? job.read(ModelLog.MAX_CHARACTERS, Masking::mask)
                : job.read(Integer.MAX_VALUE, UnaryOperator.identity());
    }
}
