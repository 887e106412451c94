package dev.pitwall.demo.shell.sh.syntax;

import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A script's text, and how far it has been read. */
final class Source {
    /** What ends a word. */
    static final String DELIMITERS = " \t\n;&|()<>";

    private static final int MAX_DEPTH = 200;

    private final String text;
    private int at;
    private int depth;

    Source(String text) {
        this.text = text;
    }

    boolean atEnd() {
        return at >= text.length();
    }

    boolean sees(String token) {
        return text.startsWith(token, at);
    }

    boolean seesOneOf(String characters) {
        return !atEnd() && characters.indexOf(text.charAt(at)) >= 0;
    }

    /** Whether that reserved word comes next, as a whole word. */
    boolean seesWord(String word) {
        int after = at + word.length();
        return sees(word) && (after == text.length() || DELIMITERS.indexOf(text.charAt(after)) >= 0);
    }

    boolean take(String token) {
        boolean seen = sees(token);
        at += seen ? token.length() : 0;
        return seen;
    }

    boolean takeWord(String word) {
        return seesWord(word) && take(word);
    }

    /** What the pattern matches here, or the empty string. */
    String take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return "";
        }
        at = matcher.end();
        return matcher.group();
    }

    char next() {
        if (atEnd()) {
            throw new ShellError.Unfinished("no closing quote");
        }
        return text.charAt(at++);
    }

    void expect(String token) {
        if (!take(token)) {
            throw unexpected();
        }
    }

    ShellError unexpected() {
        return atEnd()
                ? new ShellError.Unfinished("syntax error: unexpected EOF")
                : new ShellError("syntax error: unexpected '" + text.charAt(at) + "'");
    }

    /** Reads something that may hold more of its kind, and refuses a depth that would overflow the stack. */
    <T> T nested(Supplier<T> reader) {
        if (++depth > MAX_DEPTH) {
            throw new ShellError("syntax error: nested too deeply");
        }
        T read = reader.get();
        depth--;
        return read;
    }

    /** Skips spaces, continued lines and a comment. */
    void skipBlanks() {
        while (seesOneOf(" \t") || sees("\\\n")) {
            at += sees("\\\n") ? 2 : 1;
        }
        if (sees("#")) {
            while (!atEnd() && !sees("\n")) {
                at++;
            }
        }
    }

    void skipLines() {
        do {
            skipBlanks();
        } while (take("\n"));
    }
}
