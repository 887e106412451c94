package dev.pitwall.device.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.testing.DeviceOutput;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code df} and {@code ps} as real devices printed them. */
class RealTablesTest {
    @ParameterizedTest
    @CsvSource({"toybox-android13, 54563696, 0.8", "toolbox-asus-android4, 58720256, 3.6"})
    void findsTheDataVolume(String name, long sizeKb, double usedPercent) {
        assertThat(StorageVolume.parse(DeviceOutput.text("df/" + name + ".txt"))
                        .known()
                        .orElseThrow())
                .filteredOn(volume -> volume.mount().equals("/data"))
                .singleElement()
                .returns(sizeKb, StorageVolume::sizeKb)
                .returns(usedPercent, StorageVolume::usedPercent);
    }

    @ParameterizedTest
    @CsvSource({"ps-a-android13, init, 14648", "unity-sample, /init, 1432"})
    void listsProcessesLargestFirst(String name, String init, long initKb) {
        List<ProcessMemory> processes = ProcessMemory.parse(DeviceOutput.text("ps/" + name + ".txt"))
                .known()
                .orElseThrow();
        assertThat(processes).contains(new ProcessMemory(1, "root", init, initKb));
        assertThat(processes.get(0).rssKb())
                .isGreaterThan(100_000)
                .isGreaterThanOrEqualTo(processes.get(1).rssKb());
    }
}
