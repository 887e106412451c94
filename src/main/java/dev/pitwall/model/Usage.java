package dev.pitwall.model;

import dev.pitwall.core.Json;
import java.util.Locale;

/**
 * Tokens spent.
 *
 * @param cached the part of {@code input} that was read from the provider's cache
 * @param estimated whether Pitwall had to guess, because the provider gave no count
 */
public record Usage(long input, long output, long cached, boolean estimated) {
    public static final Usage NONE = new Usage(0, 0, 0, false);

    private static final int CHARACTERS_A_TOKEN = 4;
    private static final int TOKENS_A_PICTURE = 800;

    /** This count, or else a guess, so that a limit on tokens holds with a provider that counts none. */
    public Usage orEstimate(Prompt prompt, Message reply) {
        if (total() != 0) {
            return this;
        }
        long sent = (prompt.system().length() + Json.write(prompt.tools()).length()) / CHARACTERS_A_TOKEN
                + prompt.messages().stream().mapToLong(Usage::tokens).sum();
        return new Usage(sent, tokens(reply), 0, true);
    }

    public Usage plus(Usage more) {
        return new Usage(input + more.input, output + more.output, cached + more.cached, estimated || more.estimated);
    }

    public long total() {
        return input + output;
    }

    /** Such as "12,400 tokens in (9,000 cached), 310 out". */
    public String describe() {
        String fromCache = cached == 0 ? "" : String.format(Locale.ROOT, " (%,d cached)", cached);
        return String.format(
                Locale.ROOT, "%s%,d tokens in%s, %,d out", estimated ? "about " : "", input, fromCache, output);
    }

    private static long tokens(Message message) {
        return message instanceof Message.User user
                ? user.text().length() / CHARACTERS_A_TOKEN
                        + (long) user.pictures().size() * TOKENS_A_PICTURE
                : Json.write(message).length() / CHARACTERS_A_TOKEN;
    }
}
