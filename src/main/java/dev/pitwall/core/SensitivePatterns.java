package dev.pitwall.core;

import dev.pitwall.core.SensitiveValue.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What each kind of sensitive value looks like. In each pattern the group {@code value} is what to hide. Every
 * repetition is bounded, possessive or anchored by a look-behind, so that time stays linear.
 */
final class SensitivePatterns {
    /** As in {@code a=b}, {@code "a": b}, {@code [a]: b} and {@code name="a" value=b}. */
    private static final String ASSIGNS = "(?:[\"'\\]]?\\h{0,8}+(?:=>|->|=|:(?!:)|：)\\h{0,8}+|\" value=)";

    /** As in {@code <a>b} and {@code <string name="a">b}. */
    private static final String ENDS_TAG = "\"?(?: [\\w:]{1,30}+=\"[^\"<>]{0,200}+\"){0,4}+>(?:<!\\[CDATA\\[)?";

    /** Either, up to the value's first character. */
    private static final String NAMES = "(?:" + ASSIGNS + "[\"']?|" + ENDS_TAG + ")";

    private static final String SECRET_KEY = "(?i:token|secret|pass(?:word|wort|wd|phrase|code)|pwd(?!=/)|psk|密码"
            + "|(?:api|access|secret|private|shared|auth)[_ -]?key|session[_-]?id)";

    private static final String PIN_KEY = "(?<![A-Za-z])(?i:pin(?:[_ ]?code)?|otp)";

    private static final String PHONE_KEY =
            "(?:(?<![a-z])(?i:tel|sms|smsto|mobile|cell)|(?i:phone|msisdn|dialed))(?i:[_ -]?(?:number|num|no))?";

    private static final String LOCATION_KEY = "(?:(?<![A-Za-z])(?i:lat|lon|lng)|Lat|Lon|Lng|(?i:latitude|longitude))";

    private static final String AUTHORIZATION = "(?i:authorization)" + NAMES + "\\[?";

    /** The window manager's tokens are objects, and name the window that a crash is about. */
    private static final String NO_SECRET = "(?!(?:null|true|false|\\d{1,3})(?![^\\s\"',;&<)\\]}])|android\\."
            + "|(?:WCT|\\w{0,30}(?:Token|Record|Task|Window))\\{|[\\w.$]{8,200}+@\\p{XDigit}{5,8}+\\b)";

    /** An unquoted value. It leaves the backslash of an escaped quote. */
    private static final String WORD = "(?:[^\\s\"',;&\\\\]|\\\\(?![\"'\\\\]))++";

    /** Android formats numbers with no-break spaces and hyphens. */
    private static final String GAP = "[\\h()/‑-]";

    private static final Pattern TELLING_NAME = Pattern.compile(
            "(?:" + SECRET_KEY + "|" + PHONE_KEY + "|" + LOCATION_KEY + "|" + PIN_KEY + "|(?i:authorization|cookie))$");

    private static final List<Rule> RULES = List.of(
            Rule.of(
                            Kind.TOKEN,
                            SECRET_KEY + "(?:" + ASSIGNS + "| )(?<quote>[\"'])" + NO_SECRET
                                    + "(?<value>(?:\\\\.|(?!\\k<quote>).)++)",
                            SECRET_KEY + ASSIGNS + NO_SECRET + "(?<value>" + WORD + ")",
                            SECRET_KEY + ENDS_TAG + NO_SECRET + "(?<value>(?:(?!]]>)[^<>\\n])++)(?=]]>|</)",
                            // In prose only what is unlike a word counts: "wrong password hunter22".
                            SECRET_KEY + " (?:is )?" + NO_SECRET
                                    + "(?=[^\\s\\d]{0,64}\\d)(?=\\d{0,64}[A-Za-z])(?=[^\\s=:(]{8})(?<value>" + WORD
                                    + ")")
                    .near("token", "secret", "pass", "pwd", "psk", "key", "session", "密码"),
            Rule.of(Kind.TOKEN, "[?&](?i:key|sig|signature|auth|code|sid|pass|pw)=(?=[^\\s&]{6})(?<value>" + WORD + ")")
                    .near("?", "&"),
            Rule.of(Kind.TOKEN, PIN_KEY + NAMES + "(?<value>\\d{4,8})\\b").near("pin", "otp"),
            Rule.of(
                            Kind.TOKEN,
                            AUTHORIZATION + "(?i:basic|bearer|token|bot|api-?key|key|negotiate|ntlm) (?<value>" + WORD
                                    + ")",
                            AUTHORIZATION
                                    + "[\\w-]{1,30}+ (?<value>\\w{1,30}+(?:=\"[^\"\\n]*+\"|=)(?:=\"[^\"\\n]*+\"|[^\"\\n])*+)",
                            AUTHORIZATION
                                    + "(?:[A-Za-z][\\w-]{0,30}+ )?(?=[^\\s\\d]{0,64}\\d)(?<value>[\\w.~+/=:-]{8,}+)(?! \\w++=)")
                    .near("authorization"),
            Rule.of(
                            Kind.TOKEN,
                            "\\b(?:(?i:bearer) (?=[\\w.~+/=-]{8})|Basic (?=[a-z]{0,64}[A-Z\\d]\\S{7}))(?<value>[\\w.~+/=-]++)")
                    .near("bearer", "basic"),
            Rule.of(
                            Kind.TOKEN,
                            "(?i:cookies?)" + NAMES
                                    + "\\[?(?<value>[\\w.-]{1,64}+(?==)(?:; |=\"[^\"\\s]*+\"|[^\\s\"'\\]])++)")
                    .near("cookie"),
            Rule.of(Kind.TOKEN, "://(?<value>[^\\s/:@]{0,128}+:[^\\s/@]{1,256}+)@")
                    .near("://"),
            Rule.of(
                            Kind.TOKEN,
                            "(?<![A-Za-z\\d])(?<value>eyJ[\\w.-]{12,}+|AKIA[A-Z\\d]{16}"
                                    + "|(?:sk-|sk_live_|sk_test_|gh[ops]_|github_pat_|glpat-|xox[bp]-|AIza|ya29\\.)[\\w.-]{16,}+)")
                    .near("eyj", "akia", "sk-", "sk_", "gh", "github", "glpat", "xox", "aiza", "ya29"),
            Rule.of(Kind.TOKEN, "PRIVATE KEY-----\\s*+(?<value>[A-Za-z\\d+/=\\s]{40,}+)")
                    .near("private key"),
            // Android's own names have this shape too: audio@7.0-impl.so, system@framework@boot.art.
            Rule.of(
                            Kind.EMAIL,
                            "(?<![\\w.+@À-ɏ-])(?:(?<!:)|(?<!://[^\\s/:@]{0,64}:))"
                                    + "(?<value>[\\w.+À-ɏ-]++@(?!\\d++\\.\\d)(?:[A-Za-z\\dÀ-ɏ][\\wÀ-ɏ-]{0,62}+\\.){1,8}"
                                    + "(?!(?:so|art|oat|[ov]?dex|apk|jar|txt|gz|dat|lost|png|jpg|webp|xml)\\b)[A-Za-z]{2,24}+)(?![\\d@])")
                    .near("@"),
            Rule.of(
                    Kind.MAC,
                    "(?<value>\\p{XDigit}{2}(?<mark>[:_-])(?<![A-Za-z\\d]...)(?<!\\b\\p{XDigit}{2}:...)"
                            + "(?:\\p{XDigit}{2}\\k<mark>){4}\\p{XDigit}{2})(?![A-Za-z\\d]|:\\p{XDigit}{2}\\b)"),
            Rule.of(
                    Kind.VIN,
                    // In lower case it must end in a serial number, and not be hexadecimal.
                    "(?<![A-Za-z\\d])(?=[A-Za-z\\d]{17}(?![A-Za-z\\d]))(?<value>"
                            + "(?![A-Z]{17}|\\d{17}|\\d++E\\d{1,3}\\b)[A-HJ-NPR-Z\\d]{17}"
                            + "|(?!0x|[a-f\\d]{13})[a-hj-npr-z\\d]{13}\\d{4})"),
            Rule.of(Kind.VIN, "(?<![A-Za-z])(?i:vin)" + NAMES + "(?<value>[A-Za-z\\d]{17})(?![A-Za-z\\d])")
                    .near("vin"),
            Rule.of(
                            Kind.LOCATION,
                            // A longer list is a sensor's axes or a curve.
                            "(?=[\\d-])(?<![A-Za-z\\d.-])(?<!\\.\\d{4,9}, )"
                                    + "(?<value>-?\\d{1,2}\\.\\d{4,}+°?\\s?,\\s?-?\\d{1,3}\\.\\d{4,}+)(?!, -?\\d++\\.\\d{4})")
                    .near(","),
            Rule.of(Kind.LOCATION, LOCATION_KEY + NAMES + "(?<value>-?\\d{1,3}\\.\\d++)")
                    .near("lat", "lon", "lng"),
            Rule.of(
                            Kind.PHONE,
                            // A log's time zone, with the pid after it, is no country code.
                            "(?<value>\\+(?<![A-Za-z\\d+].)(?<!:\\d\\d\\.\\d{3,9} .)[1-9](?:" + GAP
                                    + "{0,3}\\d){7,14})(?![A-Za-z\\d])")
                    .near("+"),
            Rule.of(
                    Kind.PHONE,
                    "(?=[(\\d])(?<![A-Za-z\\d.+#-])(?<value>(?:\\(\\d{3}\\)\\h?|(?:1-)?\\d{3}-)\\d{3}[\\h-]\\d{4}"
                            + "|\\d{3}\\.\\d{3}\\.\\d{4}|1[3-9]\\d[ -]\\d{4}[ -]\\d{4}"
                            // Elsewhere than alone, these digits could be a size or a time.
                            + "|\\A(?:1[3-9]\\d{9}|[2-9]\\d\\d ?[2-9]\\d\\d ?\\d{4})\\z"
                            // A national number begins with one 0, as a date or an address of 8 digits may.
                            + "|(?<!\\d[: ])(?!\\d\\d[-/]\\d\\d[-/ ]|\\d{8} )\\(?0[1-9](?:(?:\\) ?|\\h?[/-]\\h?|\\h)?\\d){8,10}(?![: ]\\d)"
                            + ")(?![A-Za-z\\d]|[.-]\\d)"),
            Rule.of(Kind.PHONE, PHONE_KEY + NAMES + "(?<value>\\+?\\(?\\d(?:" + GAP + "{0,2}\\d){5,14})(?![A-Za-z\\d])")
                    .near("tel", "sms", "mobile", "cell", "phone", "msisdn", "dialed"));

    /** A search for a word is many times quicker than one for a pattern, so text without any of {@code words} is skipped. */
    private record Rule(Kind kind, List<Pattern> patterns, List<String> words) {
        static Rule of(Kind kind, String... regexes) {
            return new Rule(kind, Stream.of(regexes).map(Pattern::compile).toList(), List.of(""));
        }

        Rule near(String... lowerCaseWords) {
            return new Rule(kind, patterns, List.of(lowerCaseWords));
        }

        Stream<SensitiveValue> matches(String text) {
            List<SensitiveValue> values = new ArrayList<>();
            for (Pattern pattern : patterns) {
                for (Matcher match = pattern.matcher(text); match.find(); ) {
                    values.add(new SensitiveValue(kind, match.start("value"), match.end("value")));
                }
            }
            return values.stream();
        }
    }

    private SensitivePatterns() {}

    /** Whether a field of this name may hold a value that would not be known without it. */
    static boolean isTelling(String name) {
        return TELLING_NAME.matcher(name).find();
    }

    /** Every match, though several may overlap. */
    static Stream<SensitiveValue> matches(String text) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        return RULES.stream()
                .filter(rule -> rule.words().stream().anyMatch(lowerCase::contains))
                .flatMap(rule -> rule.matches(text));
    }
}
