package dev.pitwall.tools.files;

import static dev.pitwall.testing.Failures.assertFails;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.Risk;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.device.files.DevicePath;
import dev.pitwall.tools.OnDemoUnit;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileToolTest extends OnDemoUnit {
    private static final byte[] MEGABYTE = "0123456789abcdef".repeat(65_536).getBytes(US_ASCII);

    @Test
    void listsThroughALinkAndTellsMissingFromForbidden() {
        assertThat(call("file", "{'operation': 'ls', 'device_path': '/sdcard'}")
                        .get("entries")
                        .toString())
                .contains("\"name\":\"Download\",\"path\":\"/sdcard/Download\",\"type\":\"directory\"");
        assertFails(ErrorCode.NOT_FOUND, () -> call("file", "{'operation': 'ls', 'device_path': '/sdcard/nothing'}"));
        assertFails(ErrorCode.DEVICE_REFUSED, () -> call("file", "{'operation': 'ls', 'device_path': '/data/data'}"))
                .contains("adb_root");
        assertFails(
                        ErrorCode.NOT_FOUND,
                        () -> bench.device().files().list(new DevicePath("/system/etc/hosts"), bench.scope()))
                .contains("is not a folder");
    }

    @Test
    void anOverwrittenOrRemovedFileComesBackWithItsMode() throws IOException {
        console("echo old > /data/local/tmp/run; chmod 750 /data/local/tmp/run");
        Files.writeString(folder.resolve("new"), "new");

        JsonNode pushed =
                call("file", "{'operation': 'push', 'device_path': '/data/local/tmp/run', 'local_path': 'new'}");
        assertThat(console("cat /data/local/tmp/run")).isEqualTo("new");
        rollBack(pushed);
        JsonNode removed = call("file", "{'operation': 'rm', 'device_path': '/data/local/tmp/run'}");
        assertThat(console("ls /data/local/tmp")).doesNotContain("run");
        bench.call(model(), "operation_ledger", "{'command': 'rollback', 'id': " + removed.get("operation_id") + "}");

        assertThat(console("cat /data/local/tmp/run; stat -c %a /data/local/tmp/run"))
                .isEqualTo("old\n750");
    }

    @Test
    void aFolderIsMergedPulledRemovedAndEachUndone() throws IOException {
        console("mkdir -p /sdcard/maps; echo kept > /sdcard/maps/kept; echo old > /sdcard/maps/same");
        Path maps = Files.createDirectories(folder.resolve("maps/deep/empty"))
                .getParent()
                .getParent();
        Files.writeString(maps.resolve("same"), "new");
        Files.writeString(maps.resolve("deep/tile"), "tile");
        Files.createSymbolicLink(maps.resolve("link"), Files.writeString(folder.resolve("private"), "private"));
        assertFails(
                        ErrorCode.ARGS_INVALID,
                        () -> call("file", "{'operation': 'push', 'device_path': '/sdcard', 'local_path': 'maps'}"))
                .contains("recursive");

        JsonNode pushed = call(
                "file", "{'operation': 'push', 'device_path': '/sdcard', 'local_path': 'maps', 'recursive': true}");
        call("file", "{'operation': 'pull', 'device_path': '/sdcard/maps', 'local_path': 'copy', 'recursive': true}");
        assertThat(folder.resolve("copy/deep/tile")).hasContent("tile");
        assertThat(folder.resolve("copy/deep/empty")).isEmptyDirectory();
        assertThat(folder.resolve("copy/link")).doesNotExist();

        assertFails(ErrorCode.ARGS_INVALID, () -> call("file", "{'operation': 'rm', 'device_path': '/sdcard/maps'}"))
                .contains("recursive");
        rollBack(call("file", "{'operation': 'rm', 'device_path': '/sdcard/maps', 'recursive': true}"));
        assertThat(console("cat /sdcard/maps/same /sdcard/maps/deep/tile")).isEqualTo("newtile");
        rollBack(pushed);
        assertThat(console("ls /sdcard/maps; cat /sdcard/maps/same")).isEqualTo("kept\nsame\nold");
    }

    @Test
    void whatIsUploadedToAFolderThatIsNotThereYetLandsInsideIt() throws IOException {
        bench.call(FileCall.pushInto(Files.writeString(folder.resolve("tile"), "a"), new DevicePath("/sdcard/fresh")));

        assertThat(console("cat /sdcard/fresh/tile")).isEqualTo("a");
    }

    @Test
    void aCutTransferLeavesTheGoodFileEitherWay() throws IOException {
        Path big = Files.write(folder.resolve("big"), MEGABYTE);
        Path here =
                Files.writeString(Files.createDirectory(folder.resolve("cut")).resolve("good"), "good");
        call("file", "{'operation': 'push', 'device_path': '/sdcard/cut/', 'local_path': 'big'}");
        console("echo good > /sdcard/cut/good");
        bench.unit().faults().enable(Fault.CUT_TRANSFERS);

        assertFails(
                ErrorCode.ADB_DEVICE_CLOSED,
                () -> call(
                        "file", "{'operation': 'push', 'device_path': '/sdcard/cut/good', 'local_path': '%s'}", big));
        assertFails(
                ErrorCode.ADB_DEVICE_CLOSED,
                () -> call(
                        "file", "{'operation': 'pull', 'device_path': '/sdcard/cut/big', 'local_path': '%s'}", here));

        assertThat(console("ls -A /sdcard/cut; cat /sdcard/cut/good")).isEqualTo("big\ngood\ngood");
        assertThat(here).hasContent("good");
        assertThat(here.getParent().toFile().list()).containsExactly("good");
    }

    @Test
    void whatCannotBeUndoneSaysSoFirst() throws IOException {
        console("echo a > /sdcard/there");
        Files.writeString(folder.resolve("a"), "a");

        assertThat(assess("file", "{'operation': 'rm', 'device_path': '/sdcard/there'}")
                        .irreversible())
                .isFalse();
        assertThat(assess("file", "{'operation': 'rm', 'device_path': '/sdcard/there', 'backup': false}")
                        .reason())
                .endsWith("This cannot be undone.");
        assertThat(assess("file", "{'operation': 'push', 'device_path': '/sdcard/there', 'local_path': 'a'}")
                        .risk())
                .isEqualTo(Risk.CONFIRM);
        assertThat(assess("file", "{'operation': 'push', 'device_path': '/vendor/etc/init/a.rc', 'local_path': 'a'}")
                        .risk())
                .isEqualTo(Risk.DANGEROUS);
    }

    @Test
    void aModelsTransfersStayInItsFolders(@TempDir Path outside) throws IOException {
        console("mkdir -p /sdcard/tree/out; echo a > /sdcard/tree/out/a");
        Path secret = Files.writeString(outside.resolve("secret"), "secret");
        Files.createSymbolicLink(
                Files.createDirectories(folder.resolve("pulled/tree")).resolve("out"), outside);

        for (String args : List.of(
                "{'operation': 'pull', 'device_path': '/sdcard/tree/out/a', 'local_path': '" + secret + "'}",
                "{'operation': 'push', 'device_path': '/sdcard/', 'local_path': '" + secret + "'}",
                "{'operation': 'pull', 'device_path': '/sdcard/tree', 'local_path': 'pulled', 'recursive': true}")) {
            assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model(), "file", args));
        }
        assertFails(ErrorCode.POLICY_DENIED, () -> bench.call(model(), "screenshot", "{'path': '" + secret + "'}"));
        assertThat(outside.toFile().list()).containsExactly("secret");
        assertThat(secret).hasContent("secret");
    }

    @Test
    void aPushToTheDriversDownloadsGoesThroughTheMediaStoreAndReplacesNothing() throws IOException {
        String push =
                "{'operation': 'push', 'device_path': '/storage/emulated/10/Download', 'local_path': '%s', 'recursive': true}";
        String query = "content query --user 10 --uri content://media/external/downloads --projection _data:_size";
        Files.createDirectories(folder.resolve("album/disc 1"));
        Files.write(folder.resolve("album/disc 1/a.mp3"), MEGABYTE);
        Files.writeString(folder.resolve("note.txt"), "old");
        call("file", push, "note.txt");
        String onlyTheNote = console(query);
        Files.writeString(folder.resolve("note.txt"), "newer");

        JsonNode again = call("file", push, "note.txt");
        JsonNode album = call("file", push, "album");

        assertThat(again.get("device_path").asText()).isEqualTo("/storage/emulated/10/Download/note (1).txt");
        assertThat(album.get("device_path").asText()).isEqualTo("/storage/emulated/10/Download/album");
        assertThat(console(query))
                .contains(
                        "10/Download/note.txt, _size=3",
                        "10/Download/note (1).txt, _size=5",
                        "10/Download/album/disc 1/a.mp3, _size=" + MEGABYTE.length);
        rollBack(album);
        rollBack(again);
        assertThat(console(query)).isEqualTo(onlyTheNote);
    }

    @Test
    void aDownloadLandsInTheDriversFolderOrNowhere() throws IOException {
        HttpServer web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        web.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            exchange.sendResponseHeaders(
                    path.equals("/missing") ? 404 : 200, MEGABYTE.length + (path.equals("/cut") ? 1 : 0));
            exchange.getResponseBody().write(MEGABYTE);
            exchange.close();
        });
        web.start();
        String site = "http://127.0.0.1:" + web.getAddress().getPort();
        try {
            assertFails(ErrorCode.DOWNLOAD_FAILED, () -> call("download", "{'url': '%s/missing'}", site))
                    .contains("404");
            assertFails(ErrorCode.DOWNLOAD_FAILED, () -> call("download", "{'url': '%s/cut'}", site));
            JsonNode done = call("download", "{'url': '%s/a map.zip?token=s3cr3t'}", site);
            assertThat(done.get("device_path").asText()).isEqualTo("/storage/emulated/10/Download/a map.zip");
            assertThat(bench.wiring().core().journal().after(0, 1).toString())
                    .contains("map.zip")
                    .doesNotContain("s3cr3t");

            call(
                    "file",
                    "{'operation': 'pull', 'device_path': '%s', 'local_path': 'map.zip'}",
                    done.get("device_path").asText());
            assertThat(folder.resolve("map.zip")).hasBinaryContent(MEGABYTE);
            rollBack(done);
            assertThat(console("content query --user 10 --uri content://media/external/downloads"))
                    .isEqualTo("No result found.");

            call("download", "{'url': '%s/a.zip', 'user': 0}", site);
            assertThat(call("download", "{'url': '%s/a.zip', 'user': 0}", site)
                            .get("device_path")
                            .asText())
                    .isEqualTo("/storage/emulated/0/Download/a (1).zip");
        } finally {
            web.stop(0);
        }
    }
}
