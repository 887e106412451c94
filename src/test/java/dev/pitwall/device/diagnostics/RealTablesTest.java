package dev.pitwall.device.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.testing.DeviceOutput;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code df} and {@code ps} as real devices printed them. */
class RealTablesTest {
    @Test
    void findsTheDataVolume() {
        assertThat(StorageVolume.parse(DeviceOutput.text("df/toybox-android13.txt"))
                        .known()
                        .orElseThrow())
                .filteredOn(volume -> volume.mount().equals("/data"))
                .singleElement()
                .returns(54_563_696L, StorageVolume::sizeKb)
                .returns(0.8, StorageVolume::usedPercent);
    }

    @Test
    void listsProcessesLargestFirst() {
        List<ProcessMemory> processes = ProcessMemory.parse(DeviceOutput.text("ps/ps-a-android13.txt"))
                .known()
                .orElseThrow();
        assertThat(processes).contains(new ProcessMemory(1, "root", "init", 14_648));
        assertThat(processes.get(0).rssKb())
                .isGreaterThan(100_000)
                .isGreaterThanOrEqualTo(processes.get(1).rssKb());
    }
}
