package dev.pitwall.store;

/** The part of a migration that SQL cannot do. It is a service, because stored formats belong to the packages above. */
public interface DataMigration {
    /** The number of the script that it follows, in the same transaction. */
    int version();

    void apply(Sql sql);
}
