package dev.pitwall.core;

/** A failure as scripts and models see it. */
public record Failure(String code, String message) {
    /** The {@code {"error": …}} object that stands in for a result. */
    public record Reply(Failure error) {}

    public Reply reply() {
        return new Reply(this);
    }

    public Failure withoutSecrets() {
        return new Failure(code, Secrets.hide(message));
    }
}
