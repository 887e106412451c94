package dev.pitwall.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.apache.commons.io.IOUtils;

/**
 * A loopback port that the system gives to no other process, and that refuses connections while nothing listens on it.
 * It is held by one end of an idle connection: on BSD systems, a socket that is only bound leaves callers waiting.
 */
public final class ReservedPort implements AutoCloseable {
    /** Nothing can listen here. */
    private static final ReservedPort REFUSING = new ReservedPort(false);

    private final Socket holder = new Socket();
    private final Socket peer;

    private ReservedPort(boolean allowsAServer) {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket listener = new ServerSocket(0, 1, loopback)) {
            holder.setReuseAddress(allowsAServer);
            holder.bind(new InetSocketAddress(loopback, 0));
            holder.connect(listener.getLocalSocketAddress());
            peer = listener.accept();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a server that must be told its port, or that stops while its clients still call. */
    public static ReservedPort forAServer() {
        return new ReservedPort(true);
    }

    /** The number of a port that always refuses. */
    public static int refusing() {
        return REFUSING.number();
    }

    public int number() {
        return holder.getLocalPort();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(peer, holder);
    }
}
