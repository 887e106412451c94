package dev.pitwall.demo.shell.toybox;

import dev.pitwall.demo.os.Power;
import dev.pitwall.demo.os.system.Android;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Invocation;
import dev.pitwall.demo.shell.sh.Shell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** {@code nohup}: its program outlives the shell, and ends when the unit goes off. */
final class Nohup implements Command {
    private static final int MAX_RUNNING = 100;

    private final Android android;
    private final Shell shell;
    private final List<Future<Integer>> running = new ArrayList<>();

    Nohup(Android android, Shell shell) {
        this.android = android;
        this.shell = shell;
        android.power().onChange(state -> {
            if (state == Power.State.OFF) {
                endAll();
            }
        });
    }

    @Override
    public int run(Invocation call) throws IOException, InterruptedException {
        try {
            return start(call.shift()).get();
        } catch (ExecutionException | CancellationException e) {
            return 1;
        }
    }

    private synchronized Future<Integer> start(Invocation program) {
        running.removeIf(Future::isDone);
        if (running.size() == MAX_RUNNING) {
            throw new IllegalArgumentException("can't fork - try again");
        }
        Future<Integer> started = android.scheduler().spawn(() -> shell.start(program));
        running.add(started);
        return started;
    }

    private synchronized void endAll() {
        running.forEach(program -> program.cancel(true));
    }
}
