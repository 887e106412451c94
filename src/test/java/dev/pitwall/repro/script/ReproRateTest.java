package dev.pitwall.repro.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReproRateTest {
    /** Clopper and Pearson's intervals; with no sighting, one minus the nth root of 0.05. */
    @ParameterizedTest
    @CsvSource({"20, 7, 0.1539, 0.5922, 18", "10, 10, 0.6915, 1, 3", "10, 0, 0, 0.2589, 1"})
    void hasAnExactInterval(int attempts, int reproduced, double low, double high, int toRuleOut) {
        ReproRate rate = new ReproRate(attempts, reproduced);
        assertThat(rate.low()).isCloseTo(low, within(1e-4));
        assertThat(rate.high()).isCloseTo(high, within(1e-4));
        assertThat(rate.attemptsToRuleOut()).isEqualTo(toRuleOut);
    }
}
