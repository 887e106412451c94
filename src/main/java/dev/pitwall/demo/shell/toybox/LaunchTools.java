package dev.pitwall.demo.shell.toybox;

import dev.pitwall.demo.os.Scheduler;
import dev.pitwall.demo.shell.Command;
import dev.pitwall.demo.shell.Flags;
import dev.pitwall.demo.shell.Invocation;
import dev.pitwall.demo.shell.MemoryLimit;
import dev.pitwall.demo.shell.Operands;
import dev.pitwall.demo.shell.Registry;
import dev.pitwall.demo.shell.sh.Shell;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The programs that find or start other programs. */
final class LaunchTools {

    private final Registry registry;
    private final Shell shell;

    LaunchTools(Registry registry, Shell shell) {
        this.registry = registry;
        this.shell = shell;
    }

    void register(BiConsumer<String, Command> programs) {
        programs.accept("toybox", call -> shell.start(call.shift()));
        programs.accept(
                "command", call -> call.arg(0).equals("-v") ? which(call.shift().shift()) : shell.start(call.shift()));
        programs.accept("which", call -> which(call.shift()));
        programs.accept("timeout", this::timeout);
        programs.accept("xargs", this::withInputAsArguments);
    }

    private int withInputAsArguments(Invocation call) throws IOException, InterruptedException {
        Flags flags = Flags.beforeCommand(call.args(), "-n");
        List<String> command = Operands.orDefault(flags.operands(), "echo");
        List<String> words = List.of(StringUtils.split(MemoryLimit.readAll(call.in()), null, MemoryLimit.ITEMS + 1));
        MemoryLimit.check((long) words.size() * MemoryLimit.PER_ITEM);
        long each = Math.max(1, flags.count("-n", words.size()));
        int status = 0;
        for (long done = 0; done < Math.max(1, words.size()); done += each) {
            List<String> some = words.subList((int) done, (int) Math.min(words.size(), done + each));
            int last = shell.start(
                    call.as("", Stream.concat(command.stream(), some.stream()).toList())
                            .shift());
            status = last == 0 ? status : last;
        }
        return status;
    }

    private int which(Invocation call) throws IOException {
        return registry.programs().find(call).isPresent() ? call.succeed("/system/bin/" + call.name()) : 1;
    }

    private int timeout(Invocation call) throws InterruptedException {
        long millis = SystemTools.millis(call.arg(0));
        FutureTask<Integer> task =
                new FutureTask<>(() -> shell.start(call.shift().shift()));
        Scheduler.daemon("demo-job", task).start();
        try {
            return task.get(millis, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return 124;
        } catch (ExecutionException e) {
            return 1;
        } finally {
            task.cancel(true);
        }
    }
}
