package dev.pitwall.mirror.source;

import dev.pitwall.core.Scope;
import dev.pitwall.device.screen.Display;
import java.util.List;

/** A source that uses the device's default H.264 encoder, and can use another. */
public interface VideoSource extends Source {
    /** In place of an encoder's name, to leave the choice to the device. */
    String DEFAULT_ENCODER = "";

    /** The names of the encoders to try if the default one fails, the likeliest first. */
    List<String> encoders(Scope scope);

    void run(Display display, String encoder, Sink sink, Scope scope);

    @Override
    default void run(Display display, Sink sink, Scope scope) {
        run(display, DEFAULT_ENCODER, sink, scope);
    }
}
