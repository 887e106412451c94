package dev.pitwall.logcat.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Changes a query's text on behalf of a menu, leaving the rest as it was typed. */
public final class QueryEdits {
    private QueryEdits() {}

    /** The value that the query asks of {@code key}, if it has just such a plain term. */
    public static Optional<String> valueOf(String query, QueryKey key) {
        return plainTerms(query, key).stream()
                .findFirst()
                .map(term -> term.value().text());
    }

    /** Takes out the query's own choice for {@code key}. */
    public static String without(String query, QueryKey key) {
        StringBuilder rest = new StringBuilder(query);
        List<Token.Term> terms = plainTerms(query, key);
        for (int i = terms.size() - 1; i >= 0; i--) {
            Token.Term term = terms.get(i);
            rest.delete(term.start(), query.startsWith(" ", term.end()) ? term.end() + 1 : term.end());
        }
        return rest.toString().strip();
    }

    /** Asks for exactly {@code value}, in place of whatever the query asked of {@code key}. */
    public static String only(String query, QueryKey key, String value) {
        return (without(query, key) + " " + term(key, value)).strip();
    }

    public static String excluding(String query, QueryKey key, String value) {
        return (query.strip() + " -" + term(key, value)).strip();
    }

    /** The query without the token that is wrong, which is usually one that is still being typed. */
    public static String withoutMistake(String query, QueryError mistake) {
        return QueryLexer.tokens(query).stream()
                .filter(token -> token.end() > mistake.start())
                .findFirst()
                .map(token -> (query.substring(0, token.start()) + query.substring(token.end())).strip())
                .orElse(query);
    }

    private static String term(QueryKey key, String value) {
        boolean exact = key.takesText() && !(key == QueryKey.PACKAGE && value.equals(Terms.MINE));
        return key.label() + (exact ? "=:" : ":") + QueryLexer.quote(value);
    }

    /** Those that are not negated, in parentheses or next to an operator. */
    private static List<Token.Term> plainTerms(String query, QueryKey key) {
        List<Token> tokens = QueryLexer.tokens(query);
        List<Token.Term> plain = new ArrayList<>();
        int depth = 0;
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i) instanceof Token.Symbol symbol) {
                depth += symbol.symbol() == '(' ? 1 : symbol.symbol() == ')' ? -1 : 0;
            } else if (tokens.get(i) instanceof Token.Term term
                    && term.key() == key
                    && !term.negated()
                    && depth == 0
                    && !isOperator(tokens, i - 1)
                    && !isOperator(tokens, i + 1)) {
                plain.add(term);
            }
        }
        return plain;
    }

    private static boolean isOperator(List<Token> tokens, int index) {
        return index >= 0
                && index < tokens.size()
                && tokens.get(index) instanceof Token.Symbol symbol
                && "&|".indexOf(symbol.symbol()) >= 0;
    }
}
