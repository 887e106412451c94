package dev.pitwall.mirror.source;

import dev.pitwall.mirror.picture.Capture;
import java.util.function.Consumer;

/** Takes what a source captures. */
public interface Sink {
    void accept(Capture capture);

    /** A capture that is good enough to show now and not to keep: the next one replaces it. */
    void preview(Capture capture);

    static Sink of(Consumer<Capture> accept, Consumer<Capture> preview) {
        return new Sink() {
            @Override
            public void accept(Capture capture) {
                accept.accept(capture);
            }

            @Override
            public void preview(Capture capture) {
                preview.accept(capture);
            }
        };
    }
}
