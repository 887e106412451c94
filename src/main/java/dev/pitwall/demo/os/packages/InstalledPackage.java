package dev.pitwall.demo.os.packages;

import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A package on the unit. Its state for each user outlasts an update. */
public final class InstalledPackage {
    /** What can be true of a package for one user. */
    public enum Flag {
        UNINSTALLED,
        HIDDEN,
        SUSPENDED,
        DISABLED
    }

    private record UserFlag(int user, Flag flag) {}

    private record Grant(int user, String permission) {}

    private final int appId;
    private final boolean system;
    private final Instant firstInstalled;
    private final Set<UserFlag> flags = ConcurrentHashMap.newKeySet();
    private final Set<Grant> grants = ConcurrentHashMap.newKeySet();
    private volatile Manifest manifest;
    private volatile Instant updated;
    private volatile boolean persistent;

    InstalledPackage(Manifest manifest, int appId, boolean system, Instant installed) {
        this.manifest = manifest;
        this.appId = appId;
        this.system = system;
        this.firstInstalled = installed;
        this.updated = installed;
    }

    public Manifest manifest() {
        return manifest;
    }

    public String name() {
        return manifest.name();
    }

    public boolean isSystem() {
        return system;
    }

    /** Whether the system keeps its process running. */
    public boolean isPersistent() {
        return persistent;
    }

    public int uid(int user) {
        return user * 100_000 + appId;
    }

    public Instant firstInstalled() {
        return firstInstalled;
    }

    public Instant updated() {
        return updated;
    }

    /** The folder of its APKs. */
    public String codePath() {
        return system && updated.equals(firstInstalled)
                ? "/system/priv-app/" + name()
                : "/data/app/~~Qm" + appId + "x7Kc2LwTzR5hYg==/" + name() + "-d3Vb8nJ0pXe4sA1fHkM9uw==";
    }

    public boolean is(Flag flag, int user) {
        return flags.contains(new UserFlag(user, flag));
    }

    /** Whether that user's package manager admits to having it. */
    public boolean isVisibleTo(int user) {
        return !is(Flag.UNINSTALLED, user) && !is(Flag.HIDDEN, user);
    }

    /** Whether that user can start its activities. */
    public boolean isUsableBy(int user) {
        return isVisibleTo(user) && !is(Flag.SUSPENDED, user) && !is(Flag.DISABLED, user);
    }

    public boolean isGranted(String permission, int user) {
        return grants.contains(new Grant(user, permission));
    }

    public void setGranted(String permission, int user, boolean granted) {
        if (granted) {
            grants.add(new Grant(user, permission));
        } else {
            grants.remove(new Grant(user, permission));
        }
    }

    void set(Flag flag, int user, boolean on) {
        if (on) {
            flags.add(new UserFlag(user, flag));
        } else {
            flags.remove(new UserFlag(user, flag));
        }
    }

    void markPersistent() {
        persistent = true;
    }

    void update(Manifest newer, Instant time) {
        manifest = newer;
        updated = time;
    }
}
