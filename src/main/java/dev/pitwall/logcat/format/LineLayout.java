package dev.pitwall.logcat.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The layouts but {@code threadtime}, which is most of every log and is read by hand. Each follows the time, if any. */
enum LineLayout {
    /** {@code [ 12-25 09:15:02.123  1000:  747:  990 D/Tag ]}, with the message on the lines below. */
    LONG(" +(?:[\\w.]+: *)?{pid}: *(?<tid>\\d{1,9}|0x\\p{XDigit}{1,7}) {level}/{tag} +\\] *$"),
    /** {@code 546-546/com.example I/Tag: }, from Android Studio before 2022. */
    OLD_STUDIO(" *{pid}-{tid}/(?<owner>\\S+) {level}/{tag}(?:: |:$|\u00ef\u00b9\u0095 )"),
    /** {@code 3287-4060  Tag     com.example     E  }; any of those columns may have been hidden. */
    STUDIO("(?: +{pid}(?:-{tid})?(?= ))?"
            + "(?:(?: {1,8}(?<tag>\\S.*?)| {9,}+)(?: *+(?<= )(?<owner>\\S++))??)?? {2,}+{level}(?:  | ?$)"),
    /** {@code W/Tag( 1000:  380): }, which is also {@code time}. */
    BRIEF(":? *{level}/{tag}\\( *(?:[\\w.]+: *)?{pid}\\):(?: |$)"),
    /** {@code W( 1000:  380:  400) }. */
    THREAD("{level}\\( *(?:[\\w.]+: *)?{pid}: *(?<tid>\\d{1,9}|0x\\p{XDigit}{1,7})\\)(?: |$)"),
    /** {@code W(  380) }, with the tag after the message. */
    PROCESS("{level}\\( *(?:[\\w.]+: *)?{pid}\\)(?: |$)"),
    /** {@code W/Tag: }. */
    TAG(" *{level}/{tag}:(?: |$)");

    static final List<LineLayout> AFTER_TIME = List.of(BRIEF, OLD_STUDIO, TAG, STUDIO);
    static final List<LineLayout> WITHOUT_TIME = List.of(BRIEF, THREAD, PROCESS, TAG, OLD_STUDIO);

    private final Pattern pattern;

    LineLayout(String template) {
        pattern = Pattern.compile(
                template.replace("{pid}", "(?<pid>\\d{1,9})")
                        .replace("{tid}", "(?<tid>\\d{1,9})")
                        .replace("{level}", "(?<level>[VDIWEFA])")
                        .replace("{tag}", "(?<tag>(?:[^:]|:(?! ))*?)"),
                Pattern.DOTALL);
    }

    Matcher matcher(String header) {
        return pattern.matcher(header);
    }

    boolean has(String field) {
        return pattern.pattern().contains(field);
    }
}
