package dev.pitwall.agent;

import dev.pitwall.settings.Setting;
import dev.pitwall.settings.Settings;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How the agent works, and when it gives up. A limit of 0 on repeats or on steps without progress turns that check off.
 *
 * @param imageWidth the width that screenshots are shrunk to; 0 leaves them as they are
 * @param imageSize an exact size instead, for a provider that would otherwise resize them itself
 * @param reconnectTimeout how long a device may be away before the run gives it up
 */
public record AgentOptions(
        boolean reflector,
        int maxSteps,
        int maxNoProgressSteps,
        int maxRepetitiveActions,
        Duration maxTime,
        int maxTokens,
        Screenshots screenshots,
        int imageWidth,
        @Nullable ImageSize imageSize,
        Duration reconnectTimeout) {

    public static final Setting<Boolean> REFLECTOR =
            Setting.flag("agent.reflector", false).orVariables("REFLECTOR_ENABLED");
    public static final Setting<Integer> MAX_STEPS =
            Setting.number("agent.max_steps", 60, 1, 10_000).orVariables("PITWALL_MAX_STEPS");
    public static final Setting<Integer> MAX_NO_PROGRESS_STEPS =
            Setting.number("agent.max_no_progress_steps", 6, 0, 10_000).orVariables("MAX_NO_PROGRESS_STEPS");
    public static final Setting<Integer> MAX_REPETITIVE_ACTIONS =
            Setting.number("agent.max_repetitive_actions", 5, 0, 10_000).orVariables("MAX_REPETITIVE_ACTIONS");
    public static final Setting<Integer> MAX_SECONDS =
            Setting.number("agent.max_seconds", 1800, 1, 604_800).orVariables("PITWALL_MAX_SECONDS");
    public static final Setting<Integer> MAX_TOKENS =
            Setting.number("agent.max_tokens", 2_000_000, 1, Integer.MAX_VALUE).orVariables("PITWALL_MAX_TOKENS");
    public static final Setting<Screenshots> SCREENSHOTS =
            Setting.choice("agent.screenshots", Screenshots.ALWAYS).orVariables("PITWALL_SCREENSHOTS");
    public static final Setting<Integer> IMAGE_WIDTH =
            Setting.number("agent.image_width", 768, 0, ImageSize.MAX_SIDE).orVariables("MODEL_AUTO_RESIZE_WIDTH");
    public static final Setting<Optional<ImageSize>> IMAGE_SIZE = Setting.<Optional<ImageSize>>of(
                    "agent.image_size",
                    Optional.empty(),
                    text -> Optional.of(ImageSize.parse(text)),
                    size -> size.orElseThrow().toString())
            .orVariables("LLMHUB_MODEL_IMAGE_SIZE");
    public static final Setting<Integer> RECONNECT_SECONDS =
            Setting.number("agent.reconnect_seconds", 10, 0, 3600).orVariables("PITWALL_RECONNECT_SECONDS");

    /** When the model is sent a screenshot. */
    public enum Screenshots {
        ALWAYS,
        /** Only when the UI tree says too little, or the agent is stuck. */
        AUTO
    }

    public static AgentOptions from(Settings settings) {
        return new AgentOptions(
                settings.get(REFLECTOR),
                settings.get(MAX_STEPS),
                settings.get(MAX_NO_PROGRESS_STEPS),
                settings.get(MAX_REPETITIVE_ACTIONS),
                Duration.ofSeconds(settings.get(MAX_SECONDS)),
                settings.get(MAX_TOKENS),
                settings.get(SCREENSHOTS),
                settings.get(IMAGE_WIDTH),
                settings.get(IMAGE_SIZE).orElse(null),
                Duration.ofSeconds(settings.get(RECONNECT_SECONDS)));
    }

    public AgentOptions withMaxSteps(int steps) {
        return new AgentOptions(
                reflector,
                steps,
                maxNoProgressSteps,
                maxRepetitiveActions,
                maxTime,
                maxTokens,
                screenshots,
                imageWidth,
                imageSize,
                reconnectTimeout);
    }

    /** The size at which the model sees a screen. */
    public ImageSize sizeSeen(ImageSize screen) {
        return imageSize != null ? imageSize : screen.atMostWide(imageWidth == 0 ? screen.width() : imageWidth);
    }
}
