package dev.pitwall.demo.os;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;

/** The users of a unit with a headless system user: user 0 has no screen, and the driver is user 10. */
public final class Users {
    public static final int SYSTEM = 0;
    public static final int DRIVER = 10;

    /** A user, with the flags that {@code pm list users} prints. */
    public record User(int id, String name, int flags) {}

    private final List<User> all = List.of(
            new User(SYSTEM, "System User", 0x813), new User(DRIVER, "Driver", 0x412), new User(11, "Guest", 0x404));
    private final Set<String> restrictions = new ConcurrentSkipListSet<>();
    private final Listeners<Integer> switches = new Listeners<>();
    private final Map<Integer, Integer> passengers = new ConcurrentHashMap<>();
    private final Faults faults;
    private volatile int current = DRIVER;

    public Users(Faults faults) {
        this.faults = faults;
    }

    public List<User> all() {
        return all;
    }

    public int current() {
        return current;
    }

    /** Starts a user on a display of their own, as for a passenger. */
    public void assignDisplay(int display, int user) {
        passengers.put(display, user);
    }

    /** A display that was given to nobody is the current user's. */
    public int onDisplay(int display) {
        return passengers.getOrDefault(display, current);
    }

    public boolean exists(int id) {
        return all.stream().anyMatch(user -> user.id() == id);
    }

    /**
     * Reads the value of a {@code --user} option.
     *
     * @throws IllegalArgumentException if it is no number
     * @throws SecurityException if the shell may not reach that user
     */
    public int resolve(String option) {
        int id = switch (option) {
            case "current", "cur", "all", "-1", "-2" -> current;
            default -> {
                if (!option.matches("\\d{1,9}")) {
                    throw new IllegalArgumentException("Bad user number: " + option);
                }
                yield Integer.parseInt(option);
            }
        };
        if (id != current && faults.has(Fault.DENY_OTHER_USERS)) {
            throw new SecurityException("Shell does not have permission to access user " + id);
        }
        return id;
    }

    /** Brings a user to the foreground, and says whether it could. */
    public boolean switchTo(int id) {
        if (id == SYSTEM || !exists(id)) {
            return false;
        }
        if (id != current) {
            current = id;
            switches.tell(id);
        }
        return true;
    }

    public void onSwitch(Consumer<Integer> listener) {
        switches.add(listener);
    }

    /** The restrictions in force, such as {@code no_install_apps}. */
    public Set<String> restrictions() {
        return Collections.unmodifiableSet(restrictions);
    }

    public void setRestriction(String key, boolean on) {
        if (on) {
            restrictions.add(key);
        } else {
            restrictions.remove(key);
        }
    }
}
