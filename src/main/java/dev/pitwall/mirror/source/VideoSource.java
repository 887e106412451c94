package dev.pitwall.mirror.source;

import dev.pitwall.core.Scope;
import java.util.List;

/** A source that uses the device's default H.264 encoder, and can use another. */
public interface VideoSource extends Source {
    /** The names of the encoders to try if the default one fails, the likeliest first. */
    List<String> encoders(Scope scope);

    Source withEncoder(String name);
}
