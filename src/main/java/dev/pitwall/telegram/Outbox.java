package dev.pitwall.telegram;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Threads;
import dev.pitwall.model.http.WebFailure;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Sends to the chat in order, off the threads that poll and that drive the device. When it is full, the oldest is dropped. */
final class Outbox implements AutoCloseable {
    private static final int CAPACITY = 50;

    private final BotApi api;
    private final Consumer<PitwallException> onTrouble;
    private final Scope scope;
    private final ExecutorService sender = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(CAPACITY),
            Threads.named("telegram-send"),
            new ThreadPoolExecutor.DiscardOldestPolicy());

    Outbox(BotApi api, Consumer<PitwallException> onTrouble, Scope scope) {
        this.api = api;
        this.onTrouble = onTrouble;
        this.scope = scope;
    }

    void say(String text) {
        post(sending -> api.say(text, sending));
    }

    void post(Consumer<Scope> request) {
        sender.execute(() -> {
            try {
                request.accept(scope);
            } catch (RuntimeException e) {
                if (!scope.isOver()) {
                    onTrouble.accept(e instanceof WebFailure failure ? api.explain(failure) : PitwallException.of(e));
                }
            }
        });
    }

    @Override
    public void close() {
        sender.shutdown();
    }
}
