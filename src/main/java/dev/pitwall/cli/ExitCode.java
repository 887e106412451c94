package dev.pitwall.cli;

import dev.pitwall.core.ErrorCode;
import dev.pitwall.core.PitwallException;

/** The process's exit codes, which scripts rely on. */
public final class ExitCode {
    public static final int OK = 0;
    public static final int FAILED = 1;
    public static final int USAGE = 2;
    /** A replay could not finish, or a verdict could not be written; {@code git bisect run} takes it for "skip". */
    public static final int INCONCLUSIVE = 125;

    private ExitCode() {}

    public static int of(PitwallException failure) {
        return failure.code() == ErrorCode.ARGS_INVALID ? USAGE : FAILED;
    }
}
