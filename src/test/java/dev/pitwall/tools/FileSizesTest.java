package dev.pitwall.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.adb.FileSync;
import dev.pitwall.adb.RemoteFile;
import dev.pitwall.core.Scope;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file of 5 GB, on devices that answer as adb's file_sync_protocol.h lays out. */
class FileSizesTest {
    private static final long SIZE = 5L << 30;
    private static final int MODE = 0x81a4;
    private static final int MODIFIED = 1_700_000_000;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shell_v2,stat_v2,ls_v2 | 5 | 5
            shell_v2,stat_v2       | 5 | 5
            shell_v2               | 1 | 1
            """)
    void aSizeIsWholeWhereTheDeviceCanSayIt(String features, long statGb, long listedGb) throws IOException {
        try (ScriptedAdbServer server = new ScriptedAdbServer(service ->
                service.equals("host-transport-id:7:features") ? features : "unit device transport_id:7\n")) {
            server.answerFileRequests(FileSizesTest::answer);
            Scope scope = Scope.within(Duration.ofMinutes(1));
            FileSync sync = server.devices().select(null, scope).link().sync();

            assertThat(sync.stat("/maps/eu", scope)).contains(file(statGb));
            assertThat(sync.list("/maps", scope)).containsExactly(file(listedGb));
        }
    }

    private static RemoteFile file(long gigabytes) {
        return new RemoteFile("eu", MODE, gigabytes << 30, Instant.ofEpochSecond(MODIFIED));
    }

    private static byte[] answer(String request) {
        ByteBuffer out = ByteBuffer.allocate(512).order(ByteOrder.LITTLE_ENDIAN);
        switch (request) {
            case "STAT" -> narrow(text(out, "STAT"));
            case "LST2" -> wide(text(out, "LST2"));
            case "LIST" -> text(narrow(text(out, "DENT")).putInt(2), "euDONE");
            default -> {
                // Only the second version lists an entry that it may not look at.
                text(text(out, "DNT2").putInt(13).put(new byte[64]).putInt(6), "hidden");
                text(wide(text(out, "DNT2")).putInt(2), "euDONE");
            }
        }
        return out.array();
    }

    private static ByteBuffer narrow(ByteBuffer out) {
        return out.putInt(MODE).putInt((int) SIZE).putInt(MODIFIED);
    }

    private static ByteBuffer wide(ByteBuffer out) {
        out.putInt(0).putLong(1).putLong(2).putInt(MODE).putInt(3).putInt(4).putInt(5);
        return out.putLong(SIZE).putLong(6).putLong(MODIFIED).putLong(7);
    }

    private static ByteBuffer text(ByteBuffer out, String text) {
        return out.put(text.getBytes(UTF_8));
    }
}
