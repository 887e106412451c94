package dev.pitwall.agent.act;

import dev.pitwall.agent.Outcome;
import dev.pitwall.core.Invocation;
import dev.pitwall.core.SecretName;
import dev.pitwall.core.Secrets;
import dev.pitwall.device.passwords.PasswordEntry;
import dev.pitwall.tools.SecretInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a run did, as a script would do it. A password is typed by name, however the model entered it. */
final class ActionLog {
    private static final Pattern HIDDEN = Pattern.compile(Secrets.HIDDEN, Pattern.LITERAL);

    private final List<Entry> entries = new ArrayList<>();

    private sealed interface Entry {}

    private record Plain(Outcome.Action action) implements Entry {}

    private record Secret(SecretInput input) implements Entry {}

    void add(Outcome.Action action) {
        entries.add(new Plain(action));
    }

    /** A part that continues a password has all of it so far, and so replaces the part before it. */
    void add(SecretInput input) {
        boolean continues =
                input.text().startsWith(Secrets.HIDDEN) && input.parts().get(0).continues();
        for (int i = entries.size() - 1; continues && i >= 0; i--) {
            if (entries.get(i) instanceof Secret earlier) {
                entries.remove(i);
                entries.add(new Secret(earlier.input().continuedBy(input)));
                return;
            }
        }
        entries.add(new Secret(input));
    }

    List<Outcome.Action> actions() {
        List<@Nullable String> passwords = new ArrayList<>();
        return entries.stream()
                .map(entry -> entry instanceof Secret secret
                        ? typing(secret.input(), passwords)
                        : plain(((Plain) entry).action(), passwords))
                .toList();
    }

    /** A password may have gone into a plain field too. */
    private static Outcome.Action plain(Outcome.Action action, List<@Nullable String> passwords) {
        String text = action.call().args().path("text").asText();
        if (!action.call().tool().equals("input_text") || Secrets.hide(text).equals(text)) {
            return action.withoutSecrets();
        }
        int display = action.call().args().path("display").asInt();
        return typing(SecretInput.key(display, new PasswordEntry.Part(text, false)), passwords);
    }

    /** {@code passwords} has those named so far, in order; one that is typed twice has one name. */
    private static Outcome.Action typing(SecretInput input, List<@Nullable String> passwords) {
        Map<SecretName, String> values = new HashMap<>();
        Iterator<PasswordEntry.Part> parts = input.parts().iterator();
        String text = HIDDEN.matcher(input.text()).replaceAll(hidden -> {
            String value = parts.next().soFar();
            if (value == null || !passwords.contains(value)) {
                passwords.add(value);
            }
            SecretName name = SecretName.numbered(passwords.lastIndexOf(value) + 1);
            if (value != null) {
                values.put(name, value);
            }
            return name.placeholder();
        });
        return new Outcome.Action(Invocation.typing(text, input.display()), null, values);
    }
}
