package dev.pitwall.demo.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.strings;

import dev.pitwall.demo.Console;
import dev.pitwall.demo.DemoUnit;
import dev.pitwall.demo.os.Fault;
import dev.pitwall.demo.os.process.DeviceProcess;
import dev.pitwall.testing.Eventually;
import dev.pitwall.testing.Programs;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
    private final Console console = new Console();

    @AfterEach
    void close() {
        console.close();
    }

    static Stream<String> scripts() {
        return """
                printf '[%s]' 'a b' "c  d" e\\ f '' "it's" 'say "hi"' '$(no)' "\\$x" "a\\b" a#b # comment
                x='a  b'; printf '[%s]' $x "$x" ${x}c "${none:-fallback}" $none "$none"
                false; echo $?; true && echo and || echo or; ! true; echo $?; false || exit 3
                echo $(echo one; echo two) "$(printf 'a\\n\\n')" `echo tick` $(echo $(echo deep))
                for i in 1 2 3; do if [ $i -eq 2 ]; then continue; elif [ $i = 3 ]; then echo three; else echo $i; fi; done
                i=0; while [ $i -lt 5 ]; do i=$((i + 1)); [ $i -gt 3 ] && break; done; echo $i $((2 + 3 * 4 - 1))
                p=/a/b/c.tar.gz; echo ${p##*/} ${p#*/} ${p%.*} ${p%%.*}
                case a.apk in *.txt|*.log) echo text;; *.apk) echo apk;; *) echo other;; esac
                echo a > f; echo b >> f; cat < f; cat f missing 2>/dev/null; echo $?; { echo out; echo err >&2; } 2>&1 | wc -l
                mkdir -p d/e; touch d/one.log d/two.log 'd/a b'; echo d/*.log d/*.none 'd/*'; for f in d/a*; do echo "$f"; done
                echo 1 > a; cp a b; mv b c; ls; rm a; rm a 2>/dev/null; echo $?; md5sum c; stat -c '%s %F' c
                seq 20 | grep -v 1 | head -n 4 | tail -2; seq 12 | grep -c '^1\\|2'; echo a:b:c | cut -d: -f2-; yes | head -1
                printf 'b 2\\na 1\\nb 2\\n' | sort -u | while read name rest; do echo $rest$name; done | tr -d '\\n'
                V=inner sh -c 'printf "[%s]" "$V" "$@" $#' sh 'a b' c; (V=sub; exit 4); echo $? "$V"; exec echo last; echo never
                printf 'a\\rb\\nc' > f; grep b f; head f; echo; tail -n 1 f; echo; tail -c 3 f; tail -c +4 f; head -c 2 f; tail -n +2 f
                echo Hello-World | tr a-z A-Z; echo a1b22 | tr -d 0-9; echo 'a   b' | tr -s ' '; echo abcdef | cut -c2-4,6
                seq 1 3 10; seq 3 -1 1; printf '%05d %x %-3s|%3s\\n' 42 255 a b; printf 'b\\na\\na\\n' | uniq -c | tr -d ' '
                seq 5 | grep -n '[24]'; seq 9 | grep -A1 -m1 3; printf '10\\n-3\\n2.5\\n2\\n' | sort -n; seq 4 | xargs -n 3 echo x
                touch f; for m in 644 a-w u+w +x go=r 7 u=rw,o+x; do chmod $m f; stat -c %a f; done; echo x >> f; stat -c %a f
                printf 'a\\rb\\n' | { read x; printf '[%s]' "$x"; }; e=; echo "${e-unset}" "${u-unset}" ${#e}; x=abc; echo ${#x}
                for a in 1 2; do for b in 1 2; do echo $a$b; break 2; done; done; for a in 1 2; do for b in 1 2; do continue 2; done; echo no; done
                """.lines();
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void agreesWithARealShell(String script, @TempDir Path folder) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(Programs.require("dash").toString(), "-c", script).directory(folder.toFile());
        builder.environment().put("LC_ALL", "C");
        Process real = builder.start();
        String expected = new String(real.getInputStream().readAllBytes(), UTF_8);

        DemoUnit.ShellResult result = console.unit().shell("cd /data/local/tmp; " + script);

        assertThat(result).isEqualTo(new DemoUnit.ShellResult(expected, "", Eventually.exitCode(real)));
    }

    @Test
    void quotedTextArrivesUnchanged() {
        qt().withFixedSeed(7)
                .withExamples(300)
                .forAll(strings().betweenCodePoints(1, 0x17f).ofLengthBetween(0, 30))
                .checkAssert(text -> assertThat(console.unit()
                                .shell("printf %s '" + text.replace("'", "'\\''") + "'")
                                .stdout())
                        .isEqualTo(text));
    }

    @Test
    void anyPunctuationRunsOrIsRefused() {
        qt().withFixedSeed(7)
                .withExamples(1500)
                .forAll(strings().betweenCodePoints(32, 63).ofLengthBetween(1, 12))
                .checkAssert(
                        text -> assertThat(console.unit().shell("echo " + text).exitCode())
                                .isIn(0, 1, 127));
    }

    @Test
    void failuresReadAsOnAndroid() {
        assertThat(console.exits(127, "curl x")).isEqualTo("/system/bin/sh: curl: inaccessible or not found");
        assertThat(console.exits(1, "echo 'open")).isEqualTo("/system/bin/sh: no closing quote");
        assertThat(console.exits(1, "echo x > /system/x")).endsWith("can't create /system/x: Read-only file system");
        assertThat(console.exits(1, "ls /data")).isEqualTo("ls: /data: Permission denied");
        assertThat(console.exits(1, "ls /storage/emulated/10")).endsWith("Permission denied");
        assertThat(console.exits(1, "kill $(pidof com.android.car)")).endsWith("Operation not permitted");
        assertThat(console.exits(124, "timeout 0.01 sleep 60")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            sleep soon                   @ 1 @ sleep: bad number 'soon'
            echo $((1 / 0)) | cat        @ 0 @ /system/bin/sh: zero divisor
            echo $(echo $((1 + 2a))) on  @ 0 @ on /system/bin/sh: bad number '2a'
            echo ${x/a/b}                @ 1 @ /system/bin/sh: bad substitution
            cat /none &> /sdcard/e; wc -l /sdcard/e @ 0 @ 1 /sdcard/e
            """)
    void aMistakeIsReportedByWhoeverMeetsIt(String line, int exitCode, String output) {
        assertThat(console.exits(exitCode, line).replace('\n', ' ')).isEqualTo(output);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            yes 0123456789 | sort                             @ sort: -: Out of memory
            yes | head -c 999999 | xargs                            @ xargs: Out of memory
            x=$(while true; do seq 99999; yes; done)          @ /system/bin/sh: Out of memory
            x=x; while true; do x=$x$x; done                  @ /system/bin/sh: Out of memory
            while true; do sleep 60 & done                    @ /system/bin/sh: can't fork - try again
            cd /sdcard; echo sh again > again; sh again       @ /system/bin/sh: can't fork - try again
            sh -c "$(yes '(' | head -n 9999)"                 @ /system/bin/sh: syntax error: nested too deeply
            """)
    void whatWouldUseUpTheHostFailsAlone(String line, String complaint) {
        assertThat(console.exits(1, line)).isEqualTo(complaint);
    }

    @Test
    void headAndTailPassOnMoreThanTheyMayHold() {
        assertThat(console.run("yes | head -c 20000001 | tail -c 3")).isEqualTo("y\ny");
    }

    @Test
    void aScriptOnTheInputMaySpanLinesAndKeepsItsJobs() {
        String script = "(sleep 0.05; echo job) &\nwait\nfor i in 1 2\ndo echo \"$i\n\"\ndone\n";
        console.unit().android().files().provide("/data/local/tmp/s", script.getBytes(UTF_8));

        assertThat(console.run("sh < /data/local/tmp/s")).isEqualTo("job\n1\n\n2\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"screencap out", "uiautomator dump out", "perfetto -t 1ms -o out", "touch out; df out"})
    void aRelativePathStartsAtTheWorkingFolder(String line) {
        assertThat(console.exits(0, "cd /data/misc/perfetto-traces; " + line + " && ls"))
                .containsPattern("(?m)^out$");
    }

    @Test
    void procHasTheKernelsFields() {
        DeviceProcess app = console.start("com.example.navigation");

        assertThat(console.run("cat /proc/$(pidof com.example.navigation)/stat").split(" "))
                .hasSize(52)
                .startsWith("" + app.pid(), "(mple.navigation)", "S");
        assertThat(console.run("grep Uid: /proc/" + app.pid() + "/status")).contains("\t" + app.uid());
        assertThat(console.run("ps -A -o PID,NAME")).containsPattern(app.pid() + " com.example.navigation");
    }

    @Test
    void faultsAreSwitchedBySetprop() {
        console.run("setprop demo.fault.storage_full 1");

        assertThat(console.unit().faults().has(Fault.STORAGE_FULL)).isTrue();
        assertThat(console.run("df /data")).contains(" 97% /data");
        assertThat(console.exits(1, "setprop demo.fault.no_such_fault 1")).startsWith("Failed to set property");
    }
}
