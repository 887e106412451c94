package dev.pitwall.crash;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitInfoTest {
    @ParameterizedTest
    @CsvSource({
        "13 (OTHER KILLS BY SYSTEM), 400, true",
        "3 (LOW_MEMORY), 400, true",
        "13 (OTHER KILLS BY SYSTEM), 100, false",
        "2 (SIGNALED), 400, false"
    })
    void onlyAnUnusedProcessThatAndroidTrimmedWasReclaimed(String reason, int importance, boolean reclaimed) {
        String dump = """
                ApplicationExitInfo #0:
                  timestamp=2026-01-05 10:00:00.000 pid=4711 realUid=1010101 packageUid=1010101 definingUid=1010101 user=10
                  process=com.example.media:sync reason=%s subreason=3 (TOO MANY EMPTY PROCS) status=0
                  importance=%d pss=0.00 rss=0.00 description=empty #17 state=empty trace=null
                """.formatted(reason, importance);

        assertThat(ExitInfo.wasReclaimed(dump, 4711)).isEqualTo(reclaimed);
        assertThat(ExitInfo.wasReclaimed(dump, 471)).isFalse();
    }
}
