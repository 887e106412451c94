package dev.pitwall.device.passwords;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code dumpsys input_method} for the field that typing goes to. */
final class FocusedField {
    /** The dump also lists the fields of the past, oldest first. Only a present one has private options. */
    private static final Pattern FIELD =
            Pattern.compile("\\binputType=0x(\\p{XDigit}{1,8})( imeOptions=\\S+ privateImeOptions=)?");

    private static final int CLASS_AND_VARIATION = 0xfff;
    /** Text, visible, web and numeric passwords. */
    private static final Set<Long> PASSWORD_TYPES = Set.of(0x81L, 0x91L, 0xe1L, 0x12L);

    private FocusedField() {}

    /** Empty for a dump that describes no field: dumpsys exits with 0 even for a service that is missing. */
    static Optional<Boolean> isPassword(String dump) {
        List<MatchResult> fields = FIELD.matcher(dump).results().toList();
        List<MatchResult> present =
                fields.stream().filter(field -> field.group(2) != null).toList();
        Stream<MatchResult> focused =
                present.isEmpty() ? fields.stream().skip(Math.max(0, fields.size() - 1)) : present.stream();
        return focused.map(field -> Long.parseLong(field.group(1), 16) & CLASS_AND_VARIATION)
                .map(PASSWORD_TYPES::contains)
                .reduce(Boolean::logicalOr);
    }
}
