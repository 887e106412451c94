package dev.pitwall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.strings;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pitwall.testing.DeviceOutput;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Authorization: Bearer abc.DEF-123456       | Authorization: Bearer [token]
            authorization: bearer abcdefghijkl         | authorization: bearer [token]
            Authorization: Basic dXNlcjpwYXNz          | Authorization: Basic [token]
            {"access_token": "s3cr3t", "n": 1}         | {"access_token": "[token]", "n": 1}
            {"password" : "two words"}                 | {"password" : "[token]"}
            GET /v1?api_key=abc123&page=2              | GET /v1?api_key=[token]&page=2
            psk="bench wifi 1"                         | psk="[token]"
            https://tester:letmein@example.com/a       | https://[token]@example.com/a
            jwt eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOjF9.c2ln | jwt [token]
            account tester+1@example.co.uk added       | account [email] added
            bssid=0A:1b:2C:3d:4E:5f up                 | bssid=[mac] up
            addr:0A:1B:2C:3D:4E:5F: connected          | addr:[mac]: connected
            vin 1HGBH41JXMN109186.                     | vin [vin].
            Location[gps 48.137154,11.576124 hAcc=3]   | Location[gps [location] hAcc=3]
            "latitude": -33.8688, lng=151.2093         | "latitude": [location], lng=[location]
            mLatitude=48.1371 mLongitude=11.5761       | mLatitude=[location] mLongitude=[location]
            call +49 89 1234 5678 now                  | call [phone] now
            dial (202) 555-0143                        | dial [phone]
            dat=tel:2025550143                         | dat=tel:[phone]
            jane@163.com                               | [email]
            /u/jane.doe%40example.org/a                | /u/[email]/a
            to=jane%2540example.org&x=1                | to=[email]&x=1
            "jane\\u0040example.org" <b>jane&#64;a.de  | "[email]" <b>[email]
            accounts_jürgen@müller.de.xml              | [email].xml
            账号jane@qq.com登录                           | 账号[email]登录
            "phoneNumber":"015123456789"               | "phoneNumber":"[phone]"
            <mobile>13800138000</mobile>               | <mobile>[phone]</mobile>
            tel:%2B4915123456789                       | tel:[phone]
            call_+4915123456789_1.wav                  | call_[phone]_1.wav
            Mum, 0151 23456789, mobile                 | Mum, [phone], mobile
            Office (030) 123 4567                      | Office [phone]
            +1\u00a0202\u2011555\u20110143             | [phone]
            2025550143                                 | [phone]
            trip_WVWZZZ1KZ6W612345.db                  | trip_[vin].db
            https://a.example/v/wvwzzz1kz6w612345/trip | https://a.example/v/[vin]/trip
            q=vin%3DWVWZZZ1KZ6W612345%26a              | q=vin%3D[vin]%26a
            dev_0A_1B_2C_3D_4E_5F                      | dev_[mac]
            ll=48.137154%2C11.576124&z=3               | ll=[location]&z=3
            {"lat":"48.13","destLon":11.57}            | {"lat":"[location]","destLon":[location]}
            {\\"access_token\\":\\"s3cr3t\\",\\"n\\":1} | {\\"access_token\\":\\"[token]\\",\\"n\\":1}
            {\\\\\\"secret\\\\\\":\\\\\\"a b\\\\\\"}   | {\\\\\\"secret\\\\\\":\\\\\\"[token]\\\\\\"}
            {"password":"it's \\"so\\"","n":1}         | {"password":"[token]","n":1}
            %7B%22token%22%3A%22s3cr3t%22%7D           | %7B%22token%22%3A%22[token]%22%7D
            Authorization: Token abcdef                | Authorization: Token [token]
            Authorization: 9944b09199c62bcf            | Authorization: [token]
            Authorization: Digest user="a", nonce="b"  | Authorization: Digest [token]
            X-Api-Key: abcdef                          | X-Api-Key: [token]
            Cookie: SID=abc; HSID=def sent             | Cookie: [token] sent
            {"set-cookie":"id=abc; Path=/"}            | {"set-cookie":"[token]"}
            user=a&pwd=P@ssw0rd&b=1                    | user=a&pwd=[token]&b=1
            /maps?key=abcdef12&z=3                     | /maps?key=[token]&z=3
            wrong password hunter22 given              | wrong password [token] given
            pin=4711                                   | pin=[token]
            <password>two words</password>             | <password>[token]</password>
            <a:Token t="x"><![CDATA[ab]]></a:Token>    | <a:Token t="x"><![CDATA[[token]]]></a:Token>
            <string name="auth_token">ab</string>      | <string name="auth_token">[token]</string>
            <item name="psk" value="ab"/>              | <item name="psk" value="[token]"/>
            &lt;password&gt;ab&lt;/password&gt;        | &lt;password&gt;[token]&lt;/password&gt;
            """)
    void masks(String text, String masked) {
        assertThat(Masking.mask(text)).isEqualTo(masked);
        assertThat(Masking.mask(masked)).isEqualTo(masked);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "12-25 09:15:02.123  4321  4330 E MediaPlayer: error (-38, 0)",
                "at com.example.media.Queue.get(Queue.java:112)",
                "android.os.BinderProxy@5c3a1f2 died; android.hardware.audio@7.0::IDevice",
                "#00 pc 000000000004f1a8  /apex/com.android.runtime/lib64/bionic/libc.so (abort+164)",
                "Displayed com.example.media/.MediaActivity: +1s203ms",
                "Basic information is missing",
                "Unable to add window -- token=null is not valid",
                "token=android.os.BinderProxy@5c3a1f2",
                "elapsed 12345678901234567 ns, scale 0.5,0.25, flat=1.5",
                "java:com.example.media:IllegalStateException:Account.refreshToken:5d41402a",
                "/vendor/lib64/hw/android.hardware.graphics.mapper@4.0-impl-qti-display.so",
                "/data/dalvik-cache/arm64/system@framework@boot.art data_app_crash@1612345678901.txt",
                "2026-01-05 09:15:02.123 +1000 12345 12346 I Zygote: 17179869184 bytes at 1767604502123",
                "x0 0000007b3c2a1f00 r1 01234567 fault addr 0x7b3c2a1f0001234 on 01-05 09:15",
                "PWD=/data/local/tmp cookie=0x7b3c2a1f00 password=\"false\" Token::Token()",
                "token=ActivityRecord{5c3a1f2 u10 com.example.media/.Main t12}",
                "Authorization: failed for user 10, the token expired after 3600s",
                "token=[token-2] password: [password] 192.168.100.1234 10.0.0.1:5555"
            })
    void leavesWhatAnEngineerNeeds(String line) {
        assertThat(Masking.mask(line)).isEqualTo(line);
    }

    @Test
    void anEmailIsMaskedWhateverStandsBesideIt() {
        qt().withFixedSeed(1)
                .withExamples(300)
                .forAll(
                        strings().basicLatinAlphabet().ofLengthBetween(0, 30),
                        strings().basicLatinAlphabet().ofLengthBetween(0, 30))
                .check((before, after) ->
                        !Masking.mask(before + " tester@example.com " + after).contains("tester"));
    }

    @Test
    void aFieldsNameCanMakeItsValueASecret() {
        JsonNode intent = Json.read("""
                {"extras": {"token": "two \\"words", "phone": ["5550143"], "id": "5550143"}, "path": "/a@b.de"}""", JsonNode.class);

        assertThat(Masking.mask(intent, Set.of("path"))).hasToString("""
                {"extras":{"token":"[token]","phone":["[phone]"],"id":"5550143"},"path":"/a@b.de"}""");
    }

    @Test
    void realLogsAndDumpsStayReadable() {
        List<String> lines = Stream.of(
                        "crash/native-twice-in-logcat-lg-g4.log",
                        "crash/anr-in-logcat-emulator.log",
                        "crash/anr-trace-android13.txt",
                        "getprop/mediatek-android13.txt")
                .flatMap(name -> DeviceOutput.text(name).lines())
                .toList();

        assertThat(lines).hasSizeGreaterThan(4_000);
        assertThat(lines.stream().filter(Masking::isSensitive))
                .singleElement()
                .asString()
                .contains("removeAppToken: last");
    }

    @Test
    void longRunsOfOneCharacterNeitherOverflowNorChange() {
        for (String unit :
                List.of("a", "1", "a.", "1.", "a@", "://", "+0", "%25", "\\", "a@a.", "java:", "0 ", "token ")) {
            String text = unit.repeat(30_000);
            assertThat(Masking.mask(text)).isEqualTo(text);
        }
    }
}
