package dev.pitwall.device.passwords;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.device.elements.Bounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTargetTest {
    private static final String KEYBOARD = """
              Window #7 Window{a931ebe u10 InputMethod}:
                mDisplayId=0 rootTaskId=1
                mAttrs={(0,0)(fillxfill) ty=INPUT_METHOD fmt=TRANSPARENT
                touchable region=SkRegion((300,200,900,500)(0,650,1920,720))
                Frames: parent=[0,0][1920,720] display=[0,0][1920,720] frame=[0,76][1920,720]
                isVisible=true
            """;

    @Test
    void theKeyboardIsWhereItTakesTouches() {
        assertThat(InputTarget.parse(KEYBOARD, 0).keyboard())
                .containsExactly(new Bounds(300, 200, 900, 500), new Bounds(0, 650, 1920, 720));
        assertThat(InputTarget.parse(KEYBOARD.replace("touchable", ""), 0).keyboard())
                .containsExactly(new Bounds(0, 76, 1920, 720));
        assertThat(InputTarget.parse(KEYBOARD.replace("true", "false"), 0).keyboard())
                .isEmpty();
        assertThat(InputTarget.parse(KEYBOARD, 2).keyboard()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, true, true", "true, false, false", "false, true, false"})
    void onlyASecureLockScreenThatShowsTakesAPassword(boolean showing, boolean secure, boolean expected) {
        String policy = """
                    KeyguardServiceDelegate
                      showing=%b
                      showingAndNotOccluded=true
                      occluded=false
                      secure=%b
                """.formatted(showing, secure);

        assertThat(InputTarget.parse(policy, 0).takesPassword()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({".security.CheckLockActivity, true", ".EnterPinActivity, true", ".DropPinActivity, false"})
    void aPinPadIsKnownByItsActivity(String activity, boolean expected) {
        String window = "  Window #1 Window{1 u10 com.example/" + activity + "}:\n mDisplayId=0 isVisible=true\n";

        assertThat(InputTarget.parse(window, 0).takesPassword()).isEqualTo(expected);
    }
}
