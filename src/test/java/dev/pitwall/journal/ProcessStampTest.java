package dev.pitwall.journal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ProcessStampTest {
    @Test
    void aPidThatHasComeBackIsAnotherProcess() {
        ProcessStamp self = ProcessStamp.current();
        assertThat(self.isAlive()).isTrue();
        assertThat(new ProcessStamp(self.pid(), self.start() + 1).isAlive()).isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void owesNothingToTheTimeOfDayWhichLinuxMovesWhenTheClockIsSet() {
        long started =
                ProcessHandle.current().info().startInstant().orElseThrow().toEpochMilli();
        assertThat(new ProcessStamp(ProcessHandle.current().pid(), started).isAlive())
                .isFalse();
    }
}
