package dev.pitwall.testing;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class ReservedPortTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @Test
    void itStaysBoundAfterItsServerHasGone() throws IOException {
        try (ReservedPort port = ReservedPort.forAServer();
                Socket other = new Socket()) {
            new ServerSocket(port.number(), 1, LOOPBACK).close();

            assertThatExceptionOfType(ConnectException.class).isThrownBy(() -> new Socket(LOOPBACK, port.number()));
            assertThatExceptionOfType(BindException.class)
                    .isThrownBy(() -> other.bind(new InetSocketAddress(LOOPBACK, port.number())));
        }
    }

    @Test
    void nothingCanListenOnTheOneThatRefuses() {
        int port = ReservedPort.refusing();

        assertThatExceptionOfType(BindException.class).isThrownBy(() -> new ServerSocket(port, 1, LOOPBACK));
        assertThatExceptionOfType(ConnectException.class).isThrownBy(() -> new Socket(LOOPBACK, port));
    }
}
