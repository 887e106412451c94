package dev.pitwall.logcat.query;

/** A piece of a query, and where it is in the text. */
public sealed interface Token {
    int start();

    int end();

    /** How a term's value is compared. */
    enum Comparison {
        CONTAINS(":"),
        EXACTLY("=:"),
        REGEX("~:");

        private final String symbol;

        Comparison(String symbol) {
            this.symbol = symbol;
        }

        public String symbol() {
            return symbol;
        }
    }

    /** One of {@code & | ( )}. */
    record Symbol(char symbol, int start) implements Token {
        @Override
        public int end() {
            return start + 1;
        }
    }

    /** Text with no key, without its quotes. It is not {@code closed} if its closing quote is missing. */
    record Word(String text, boolean closed, int start, int end) implements Token {}

    /** A key and its value, such as {@code -tag=:chatty}. */
    record Term(boolean negated, QueryKey key, Comparison comparison, Word value, int start) implements Token {
        @Override
        public int end() {
            return value.end();
        }
    }
}
