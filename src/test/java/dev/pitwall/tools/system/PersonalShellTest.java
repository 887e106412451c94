package dev.pitwall.tools.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.tools.OnDemoUnit;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class PersonalShellTest extends OnDemoUnit {
    private final PersonalShell shell =
            new PersonalShell(bench.device(), bench.wiring().core().journal());

    @Test
    void aFolderThatHasGoneRunsNothingButCanBeLeft() {
        console("mkdir /data/local/tmp/work");
        run("cd /data/local/tmp/work");
        console("rm -r /data/local/tmp/work");

        assertThat(run("echo ran")).contains("/data/local/tmp/work").doesNotContain("ran\n");
        run("cd /system");

        assertThat(run("pwd")).isEqualTo("/system\n");
    }

    @Test
    void aCommentAfterCdLosesNothing() {
        run("cd /data/local/tmp # the scratch folder");

        assertThat(shell.folder()).isEqualTo("/data/local/tmp");
    }

    private String run(String line) {
        StringWriter output = new StringWriter();
        shell.run(line, output, bench.scope());
        return output.toString();
    }
}
