package dev.pitwall.repro;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.pitwall.core.Caller;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Json;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.core.ToolTrait;
import dev.pitwall.repro.run.ReplayJson;
import dev.pitwall.repro.run.ReplayResult;
import dev.pitwall.repro.run.ScriptRuns;
import dev.pitwall.tools.Assessment;
import dev.pitwall.tools.Call;
import dev.pitwall.tools.Request;
import dev.pitwall.tools.Session;
import dev.pitwall.tools.Tool;
import dev.pitwall.tools.jobs.Job;
import dev.pitwall.tools.jobs.Jobs;
import dev.pitwall.tools.schema.Arg;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code replay}. Its own risk is low, because each step passes the gate with the caller's standing. */
public final class ReplayTool {
    private final Supplier<ScriptRuns> runs;
    private final Jobs jobs;

    /** A script to run. */
    public record Replay(
            @Arg("The script, or an evidence bundle.") Path script,

            @Arg(
                    value = "How many attempts. By default, enough for the rate that the script recorded.",
                    min = 1,
                    max = ReplayableScript.MAX_TIMES)
            @Nullable
            Integer times,

            @Arg("Also write the result to this file, as JUnit XML.") @Nullable
            Path junit,

            @Arg(value = "Run nothing: give the script as a shell script of adb commands.", orElse = "false")
            boolean asAdb,

            @Arg(
                    value = "Return at once. job_output gives a line for each attempt, and last the result as JSON.",
                    orElse = "false")
            boolean runInBackground)
            implements Request<Replayed> {

        @Override
        public boolean needsDevice() {
            return !asAdb;
        }
    }

    /** Exactly one of these is present. */
    public record Replayed(
            @JsonUnwrapped @Nullable ReplayJson report,
            @Nullable String jobId,
            @Nullable String adbScript) {}

    public ReplayTool(Supplier<ScriptRuns> runs, Jobs jobs) {
        this.runs = runs;
        this.jobs = jobs;
    }

    public Tool<Replay, Replayed> tool() {
        return Tool.named("replay", Replay.class, Replayed.class)
                .describedAs(
                        "Runs a repro or test script with no model, restarting its app for each attempt. The verdict is"
                                + " reproduced, not_reproduced, passed, failed or inconclusive, and summary says why. It holds the"
                                + " device against other runs until it ends or its job is killed.")
                .traits(ToolTrait.MAY_END_PROCESSES, ToolTrait.MAY_CHANGE_VEHICLE)
                .risk(Assessment.ACT)
                .policy(ReplayTool::refuseScripts)
                .onDevice(this::start);
    }

    private static void refuseScripts(Replay args, Call call) {
        if (call.caller().kind() == Caller.Kind.SCRIPT) {
            throw new PitwallException(
                    ErrorCode.POLICY_DENIED, "A script cannot run another script. Copy its steps in.");
        }
    }

    private Replayed start(Replay args, Call call) {
        Session session = call.session();
        ReplayableScript file = ReplayableScript.read(args.script(), runs.get(), session);
        if (args.asAdb()) {
            return new Replayed(null, null, file.asAdb());
        }
        if (!args.runInBackground()) {
            return new Replayed(replay(file, args, session, call.scope(), call.progress()), null, null);
        }
        Job started = jobs.start(call, "replay", job -> {
            Progress lines = (done, total, doing) -> job.write(doing);
            job.write(Json.write(replay(file, args, session, job.scope(), lines)));
        });
        return new Replayed(null, started.id(), null);
    }

    private static ReplayJson replay(
            ReplayableScript file, Replay args, Session session, Scope scope, Progress progress) {
        ReplayResult result = file.replay(args.times(), session, scope, progress);
        if (args.junit() != null) {
            try {
                file.writeJUnit(result, args.junit());
            } catch (PitwallException e) {
                throw e.withMessage(result.summary() + " But the JUnit file was not written. " + e.getMessage());
            }
        }
        return ReplayJson.of(result, file.script());
    }
}
