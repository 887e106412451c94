package dev.pitwall.device.telecom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PhoneCallTest {
    @Test
    void readsBothShapesOfACallAndThoseThatAreOver() {
        String dump = """
                CallsManager:
                  mCalls:
                    [TC@2, ACTIVE, com.android.bluetooth/.HfpClientConnectionService, tel:****, A, childs(0), has_parent(false), [Capabilities:], [Properties:]]
                    [Call id=TC@3, state=DIALING, tpac=null, cmgr=null, handle=tel:***, cap=[], prop=[ self_mng]], voip=true
                    [Call id=TC@4, state=ACTIVE, tpac=null, cmgr=null, handle=tel:***, cap=[], prop=[]], voip=false
                    [Call id=TC@5, state=SELECT_PHONE_ACCOUNT, tpac=null, cmgr=null, handle=tel:***, cap=[], prop=[]]
                  mCallAudioManager:
                    Foreground call:
                    [Call id=TC@9, state=ACTIVE, tpac=null]
                Analytics:
                  Call TC@1: {
                      direction: OUTGOING
                      isEmergency: false
                  }
                  Call TC@2: {
                      direction: UNKNOWN
                      isEmergency: false
                  }
                  Call TC@4: {
                      direction: OUTGOING
                      isEmergency: true
                  }
                """;

        assertThat(PhoneCall.parse(dump).orElseThrow())
                .containsExactlyInAnyOrder(
                        new PhoneCall("TC@1", false, true, false),
                        new PhoneCall("TC@2", true, false, true),
                        new PhoneCall("TC@3", true, true, false),
                        new PhoneCall("TC@4", true, true, false),
                        new PhoneCall("TC@5", true, true, false));
    }

    @Test
    void aRefusalIsNotAUnitWithoutCalls() {
        assertThat(PhoneCall.parse("Permission Denial: can't dump TelecomService"))
                .isEmpty();
        assertThat(PhoneCall.parse("CallsManager:\n  mCalls:\n")).contains(List.of());
    }
}
