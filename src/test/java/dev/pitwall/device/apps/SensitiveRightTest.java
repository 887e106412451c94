package dev.pitwall.device.apps;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SensitiveRightTest {
    @Test
    void countsWhatIsGrantedToTheAppOrItsSharedUidForThisUser() {
        String dump = """
                Packages:
                  Package [com.maker.phone] (1a):
                    sharedUser=SharedUserSetting{2b com.maker.uid/10050}
                    requested permissions:
                      android.permission.SEND_SMS
                    install permissions:
                      com.android.vending.BILLING: granted=true
                    User 10: installed=true
                    User 11: installed=true
                Shared users:
                  SharedUser [com.maker.uid] (2b):
                    install permissions:
                      android.permission.CALL_PRIVILEGED: granted=true
                    User 10:
                      runtime permissions:
                        android.permission.SEND_SMS: granted=false, flags=[ ]
                    User 11:
                      runtime permissions:
                        android.permission.SEND_SMS: granted=true, flags=[ ]
                """;
        PackageName app = new PackageName("com.maker.phone");

        assertThat(SensitiveRight.parse(dump, app, 10)).containsExactly(SensitiveRight.CALL, SensitiveRight.PAY);
        assertThat(SensitiveRight.parse(dump, app, 11)).containsExactly(SensitiveRight.values());
    }
}
