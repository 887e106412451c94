package dev.pitwall.fuzz;

import com.sun.management.ThreadMXBean;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Sizes;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Feeds a parser damaged inputs. It may return, or refuse with a {@link PitwallException}; anything else is a fault.
 * The caps count the parser's own thread, so a busy machine does not trip them.
 */
public final class Fuzzer {
    private static final Duration MAX_CPU = Duration.ofSeconds(1);
    private static final long MAX_ALLOCATED = 256 << 20;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    public record Fault(String what, String input) {
        @Override
        public String toString() {
            String brief = input.replaceAll("(?s)(.{1,30}?)\\1{50,}+", "<<$1>>*");
            int run = Math.max(0, brief.indexOf("<<") - 80);
            return what + " on "
                    + StringEscapeUtils.escapeJava(brief.substring(run, Math.min(brief.length(), run + 200)));
        }
    }

    /** How many inputs were tried, and the first input for each distinct fault. */
    public record Outcome(int tried, List<Fault> faults) {}

    private record Attempt(String input, long cpuBefore) {}

    private final Target target;
    private final Map<String, Fault> faults = new ConcurrentHashMap<>();
    private final AtomicInteger tried = new AtomicInteger();
    private volatile Attempt current = new Attempt("", 0);
    private volatile boolean abandoned;

    private Fuzzer(Target target) {
        this.target = target;
    }

    public static Outcome fuzz(Target target, int rounds, long seed) {
        Mutator mutator = new Mutator(seed);
        return feed(
                target,
                Stream.generate(() -> mutator.mutate(mutator.anyOf(target.seeds())))
                        .limit(rounds));
    }

    static Outcome feed(Target target, Stream<String> inputs) {
        return new Fuzzer(target).watch(inputs);
    }

    /** A parser that passes the cap on time cannot be stopped, so it is left behind and gets no more inputs. */
    private Outcome watch(Stream<String> inputs) {
        FutureTask<Boolean> work =
                new FutureTask<>(() -> inputs.takeWhile(input -> !abandoned).forEach(this::attempt), true);
        Thread worker = new Thread(work, "fuzz " + target);
        worker.setDaemon(true);
        worker.start();
        while (!abandoned && !finishes(work)) {
            long cpu = THREADS.getThreadCpuTime(worker.getId());
            Attempt attempt = current;
            if (cpu - attempt.cpuBefore() > MAX_CPU.toNanos()) {
                note("too slow at " + place(worker.getStackTrace()), attempt.input());
                abandoned = true;
            }
        }
        return new Outcome(tried.get(), List.copyOf(faults.values()));
    }

    private static boolean finishes(Future<Boolean> work) {
        try {
            return work.get(50, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillWorking) {
            return false;
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    private void attempt(String input) {
        tried.incrementAndGet();
        current = new Attempt(input, THREADS.getCurrentThreadCpuTime());
        long allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
        try {
            target.parse(input);
        } catch (Exception | StackOverflowError | OutOfMemoryError thrown) {
            if (!(thrown instanceof PitwallException)) {
                note(thrown.getClass().getSimpleName() + " at " + place(thrown.getStackTrace()), input);
            }
        }
        if (THREADS.getCurrentThreadAllocatedBytes() - allocatedBefore > MAX_ALLOCATED) {
            note("allocated over " + Sizes.format(MAX_ALLOCATED), input);
        }
    }

    private void note(String what, String input) {
        faults.putIfAbsent(what, new Fault(what, input));
    }

    private static String place(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> frame.getClassName().startsWith("dev.pitwall."))
                .limit(2)
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .collect(Collectors.joining(" < "));
    }
}
