package dev.pitwall.agent;

import dev.pitwall.core.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The words of a person's orders that may turn out to be a password. Only typing it shows which is, and a wrong guess
 * merely delays output, so the guesses are generous.
 */
public final class PossiblePasswords {
    private static final String PASSWORD = "\\b(?:(?i:pass(?:word|phrase|code|wort|key)|pwd|psk|kennwort)|PIN)";

    private static final Pattern SPEAKS_OF_ONE = Pattern.compile(PASSWORD
            + "|(?i:\\b(?:pin|secret|join|connect|(?:log|sign)\\w{0,4}[ -]?(?:in|into|on|up))\\b|unlock|credential"
            + "|(?:access|security|network|wi-?fi|wlan|lock) (?:code|key)|authenticat|anmeld|mot de passe|contraseña)"
            + "|密码|登录|解锁|パスワード");

    /** As in "the password is hunter2" or "PIN: 4711". */
    private static final Pattern STATED =
            Pattern.compile("(?:" + PASSWORD + "(?: is | to | ?[:=] ?| )|密码[：:是为]? ?)([!-~]++)");

    private static final Pattern WORD = Pattern.compile("[!-~\\p{IsLatin}]++");

    /** A digit or a symbol makes a word unlike those of a sentence. */
    private static final Pattern ODD = Pattern.compile("[\\d!#$%&*+?^~]");

    private static final Pattern LETTERS_AND_DIGITS = Pattern.compile("^(?=.*[a-z])(?=.*\\d)[^.]{6,}$");

    private static final String PUNCTUATION = "\"'`()[]<>.,;:!?";

    private final List<String> oddWords = new ArrayList<>();
    private boolean anyWord;

    /** Takes a task, or what a person adds to it. What it plainly calls a password is a secret from here on. */
    public void read(String orders) {
        STATED.matcher(orders)
                .results()
                .map(stated -> bare(stated.group(1)))
                .filter(ODD.asPredicate())
                .forEach(Secrets::remember);
        boolean speaksOfOne = SPEAKS_OF_ONE.matcher(orders).find();
        anyWord |= speaksOfOne && Secrets.hide(orders).equals(orders);
        WORD.matcher(orders)
                .results()
                .map(word -> bare(word.group()))
                .filter(word -> word.length() >= Secrets.MIN_LENGTH)
                .filter((speaksOfOne ? ODD : LETTERS_AND_DIGITS).asPredicate())
                .forEach(oddWords::add);
    }

    /** Plain words are cleared once a password has been typed; odd ones may still be a second. */
    public void passwordTyped() {
        anyWord = false;
    }

    /** Whether {@code text} could still hold one, after the known ones are hidden. */
    public boolean mayBeIn(String text) {
        return anyWord || oddWords.stream().anyMatch(Secrets.hide(text)::contains);
    }

    private static String bare(String word) {
        return StringUtils.strip(word, PUNCTUATION);
    }
}
