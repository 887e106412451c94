package dev.pitwall.logcat.text;

import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.pitwall.core.Json;
import dev.pitwall.logcat.Level;
import dev.pitwall.logcat.LogEntry;
import java.util.Locale;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** How entries are printed or exported, each without its last line break. */
public enum OutputFormat {
    /** What logcat prints, with control characters written out. */
    TEXT,
    /** The same, coloured by level for a terminal. */
    COLOURED_TEXT,
    JSON_LINES;

    public String format(LogEntry entry) {
        return switch (this) {
            case TEXT -> LogText.printable(LogText.line(entry));
            case COLOURED_TEXT -> "\033[" + colour(entry.level()) + "m" + TEXT.format(entry) + "\033[0m";
            case JSON_LINES -> TerminalSafeJson.write(EntryJson.of(entry));
        };
    }

    private static String colour(Level level) {
        return switch (level) {
            case NONE, VERBOSE -> "2";
            case DEBUG -> "36";
            case INFO -> "32";
            case WARN -> "33";
            case ERROR -> "31";
            case FATAL -> "1;31";
        };
    }

    /** JSON escapes the first 32 control characters by itself; terminals also obey those from 0x7f to 0x9f. */
    private static final class TerminalSafeJson extends CharacterEscapes {
        private static final long serialVersionUID = 1L;
        private static final ObjectWriter WRITER = Json.MAPPER.writer(new TerminalSafeJson());

        static String write(EntryJson entry) {
            return Uncheck.get(() -> WRITER.writeValueAsString(entry));
        }

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[0x7f] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return Character.isISOControl(c) ? new SerializedString(String.format(Locale.ROOT, "\\u%04x", c)) : null;
        }
    }
}
