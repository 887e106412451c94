package dev.pitwall.tools.files;

import static java.util.Objects.requireNonNullElse;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Progress;
import dev.pitwall.core.Scope;
import dev.pitwall.core.Sizes;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;

/** Fetches a file on this machine's behalf, since a bench unit often has no network of its own. */
final class WebFile {
    private static final long MAX_BYTES = 4L << 30;
    private static final Duration POLL = Duration.ofMillis(50);

    private WebFile() {}

    /** Fails if nothing arrives for {@code timeout}. */
    static void fetch(URI url, Path file, Duration timeout, Progress progress, Scope scope) {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        AtomicLong announced = new AtomicLong();
        CompletableFuture<HttpResponse<Path>> response =
                client.sendAsync(HttpRequest.newBuilder(url).build(), head -> {
                    announced.set(
                            head.headers().firstValueAsLong("Content-Length").orElse(0));
                    return BodySubscribers.ofFile(file);
                });
        try {
            Scope moving = scope.limitedTo(timeout);
            for (long received = 0; !response.isDone(); scope.sleep(POLL)) {
                long size = file.toFile().length();
                if (Math.max(size, announced.get()) > MAX_BYTES) {
                    throw failed(url, "it is over the limit of " + Sizes.format(MAX_BYTES));
                }
                if (size > received) {
                    received = size;
                    moving = scope.limitedTo(timeout);
                    progress.report(size, announced.get(), "Downloading");
                } else if (moving.isOver()) {
                    throw failed(url, "nothing arrived for " + timeout.toMillis() + " ms");
                }
            }
            int status = response.join().statusCode();
            if (status / 100 != 2) {
                throw failed(url, "the server answered with HTTP " + status);
            }
        } catch (CompletionException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw failed(
                    url,
                    cause instanceof ConnectException
                            ? "the server cannot be reached"
                            : requireNonNullElse(cause.getMessage(), cause.toString()));
        } finally {
            response.cancel(true);
        }
    }

    /** Only the host is named: the rest of an address often holds a token. */
    private static PitwallException failed(URI url, String why) {
        return new PitwallException(
                ErrorCode.DOWNLOAD_FAILED,
                "Cannot download from " + url.getHost() + ": " + why
                        + ". Check the address in a browser on this machine.");
    }
}
