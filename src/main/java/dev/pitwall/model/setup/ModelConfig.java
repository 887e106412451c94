package dev.pitwall.model.setup;

import dev.pitwall.model.http.Addresses;
import dev.pitwall.model.http.Secret;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a request to a model needs.
 *
 * @param keyOrigin where the key came from, or why there is none, such as "the key from the environment"
 * @param hub present for LLM Hub alone
 * @param timeout how long one request may take
 */
public record ModelConfig(
        Provider provider,
        String model,
        URI address,
        Secret key,
        String keyOrigin,
        @Nullable SicoEndpoint hub,
        boolean callsTools,
        boolean seesPictures,
        Duration timeout,
        int retries) {

    /** What to tell a person before the first request. */
    public String privacyNotice() {
        String destination = Addresses.isOnThisMachine(address)
                ? "the server at " + address.getAuthority() + " on this machine"
                : address.getHost();
        return "The agent sends to " + destination + ": what you type, the text on the device's screen, "
                + (seesPictures ? "screenshots, " : "")
                + "the results of its tools, and log lines and crashes of the app under test. Tokens, emails, phone numbers,"
                + " VINs, MAC addresses and coordinates are masked, and password fields are left out."
                + (seesPictures ? " Screenshots are blanked only where the screen's text shows these." : "");
    }
}
