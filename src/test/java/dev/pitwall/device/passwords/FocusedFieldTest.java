package dev.pitwall.device.passwords;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FocusedFieldTest {
    private static final String PAST =
            "      inputType=0x%x imeOptions=0x6 fieldId=0x7f0a01 fieldName=null actionId=0\n";
    private static final String PRESENT =
            "  mInputEditorInfo:\n    inputType=0x%x imeOptions=0x6 privateImeOptions=null\n";

    @ParameterizedTest
    @CsvSource({"0x1, false", "0x80081, true", "0x12, true", "0x21, false"})
    void thePresentFieldCountsWhateverCameBefore(int type, boolean password) {
        assertThat(InputTarget.isPasswordFocused(PAST.formatted(0x81) + PAST.formatted(1) + PRESENT.formatted(type)))
                .contains(password);
    }

    @Test
    void withNoKeyboardRunningTheLatestFieldCounts() {
        assertThat(InputTarget.isPasswordFocused(PAST.formatted(1) + PAST.formatted(0x81)))
                .contains(true);
        assertThat(InputTarget.isPasswordFocused(PAST.formatted(0x81) + PAST.formatted(1)))
                .contains(false);
        assertThat(InputTarget.isPasswordFocused("")).isEmpty();
    }
}
