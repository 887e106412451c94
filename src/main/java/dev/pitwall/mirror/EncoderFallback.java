package dev.pitwall.mirror;

import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Scope;
import dev.pitwall.device.screen.Display;
import dev.pitwall.device.system.DeviceSystem;
import dev.pitwall.mirror.picture.Capture;
import dev.pitwall.mirror.source.Sink;
import dev.pitwall.mirror.source.Source;
import dev.pitwall.mirror.source.VideoSource;
import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Runs a source with the encoder that worked last, and offers the others if that fails. It remembers for each build and
 * display, so a unit that is flashed gets its default encoder again.
 */
final class EncoderFallback implements Source {
    private static final String DEFAULT = "";
    private static final Setting<String> WORKING = Setting.text("mirror.encoder", DEFAULT);

    private final VideoSource source;
    private final DeviceSystem system;
    private final Settings settings;

    EncoderFallback(VideoSource source, DeviceSystem system, Settings settings) {
        this.source = source;
        this.system = system;
        this.settings = settings;
    }

    @Override
    public Kind kind() {
        return source.kind();
    }

    @Override
    public void run(Display display, Sink sink, Scope scope) {
        using(memory(display, scope).map(settings::get).orElse(DEFAULT)).run(display, sink, scope);
    }

    @Override
    public List<Source> alternatives(Display display, Scope scope) {
        Optional<Setting<String>> memory = memory(display, scope);
        String failed = memory.map(settings::get).orElse(DEFAULT);
        return Stream.concat(Stream.of(DEFAULT), source.encoders(scope).stream())
                .filter(encoder -> !encoder.equals(failed))
                .<Source>map(encoder -> new Trial(using(encoder), () -> memory.ifPresent(key -> save(key, encoder))))
                .toList();
    }

    @Override
    public void forget(Display display, Scope scope) {
        memory(display, scope).ifPresent(key -> save(key, DEFAULT));
    }

    private Source using(String encoder) {
        return encoder.equals(DEFAULT) ? source : source.withEncoder(encoder);
    }

    /** Absent during boot, when an encoder that fails may only be late. */
    private Optional<Setting<String>> memory(Display display, Scope scope) {
        return system.hasBooted(scope)
                ? system.properties(scope)
                        .fingerprint()
                        .map(build -> WORKING.about(kind().label() + "/" + display.id() + "/" + build))
                : Optional.empty();
    }

    private void save(Setting<String> key, String encoder) {
        try {
            settings.save(key, encoder);
        } catch (PitwallException e) {
            LoggerFactory.getLogger(EncoderFallback.class).debug("Could not remember the encoder", e);
        }
    }

    /** A source that says when it has given a picture. */
    private record Trial(Source source, Runnable onSuccess) implements Source {
        @Override
        public Kind kind() {
            return source.kind();
        }

        @Override
        public void run(Display display, Sink sink, Scope scope) {
            AtomicBoolean succeeded = new AtomicBoolean();
            Consumer<Capture> notice = capture -> {
                if (capture.standsAlone() && !succeeded.getAndSet(true)) {
                    onSuccess.run();
                }
            };
            source.run(display, Sink.of(notice.andThen(sink::accept), notice.andThen(sink::preview)), scope);
        }
    }
}
