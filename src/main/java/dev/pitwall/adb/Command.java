package dev.pitwall.adb;

import dev.pitwall.core.PitwallException;
import java.util.List;
import java.util.regex.Pattern;

/** A line for the device's shell. Every argument is quoted here, and nowhere else. */
public final class Command {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+:,./-][\\w@%+:,./=-]*");

    private final String program;
    private final String line;
    private final boolean unlogged;

    private Command(String program, String line) {
        this(program, line, false);
    }

    private Command(String program, String line, boolean unlogged) {
        this.unlogged = unlogged;
        this.program = program;
        this.line = line;
    }

    /** A program and its arguments, each of which arrives as exactly its {@code toString()}. */
    public static Command of(String program, Object... arguments) {
        // Unquoted, a first word with "=" in it would set a variable.
        return new Command(program, program.contains("=") ? singleQuoted(program) : quote(program)).with(arguments);
    }

    /** Shell source that is run as it stands: a constant of ours, or what a person typed into a shell. */
    public static Command script(String source) {
        return new Command(source.strip().split("\\s", 2)[0], refuseNul(source));
    }

    public Command with(Object... arguments) {
        return withAll(List.of(arguments));
    }

    public Command withAll(List<?> arguments) {
        StringBuilder longer = new StringBuilder(line);
        arguments.forEach(argument -> longer.append(' ').append(quote(argument.toString())));
        return new Command(program, longer.toString());
    }

    public Command withIf(boolean wanted, Object... arguments) {
        return wanted ? with(arguments) : this;
    }

    public Command withVariable(String name, String value) {
        return new Command(program, name + "=" + quote(value) + " " + line);
    }

    /** This, and then {@code next} whatever the outcome. */
    public Command then(Command next) {
        return new Command(program, line + "; " + next.line);
    }

    /** {@code first}, and then this whatever the outcome. Messages go on naming this program. */
    public Command after(Command first) {
        return new Command(program, first.line + "; " + line);
    }

    /** This, and then {@code next} if this succeeded. */
    public Command and(Command next) {
        return new Command(program, line + " && " + next.line);
    }

    public Command pipedTo(Command next) {
        return new Command(program, line + " | " + next.line);
    }

    /** This, with its output written to a file. */
    public Command savedTo(String path) {
        return new Command(program, line + " >" + quote(path));
    }

    /** This one program, left running in the background after the shell has ended. */
    public Command detached() {
        return new Command(program, "{ nohup " + line + " </dev/null >/dev/null 2>&1 & }");
    }

    /** The finished line, to be given to a shell on its stdin: newer versions of adbd log each line that they run. */
    public Command unlogged() {
        return new Command(program, line, true);
    }

    boolean isUnlogged() {
        return unlogged;
    }

    /** The first program alone. Messages name this, because the arguments may hold a password. */
    public String program() {
        return program;
    }

    @Override
    public String toString() {
        return line;
    }

    private static String quote(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : singleQuoted(word);
    }

    private static String singleQuoted(String word) {
        return "'" + refuseNul(word).replace("'", "'\\''") + "'";
    }

    private static String refuseNul(String text) {
        if (text.indexOf('\0') >= 0) {
            throw PitwallException.invalid("A NUL character cannot be sent to the device's shell. Remove it.");
        }
        return text;
    }
}
