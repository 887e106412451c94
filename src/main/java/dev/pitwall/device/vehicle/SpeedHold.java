package dev.pitwall.device.vehicle;

import dev.pitwall.adb.Command;
import dev.pitwall.core.Scope;
import dev.pitwall.device.vehicle.property.PropertyIds;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A loop on the unit that keeps an injected speed in force. The vehicle HAL resends the real speed five times a second,
 * and subscribers drop an event that is older than their last, so the loop keeps injecting one that is dated a second
 * ahead. It ends when the hardware stops reading 0, when its lease runs out, or when it is told to.
 */
record SpeedHold(CarShell shell) {
    private static final String FOLDER = "/data/local/tmp/pitwall-speed";

    /** Prints what {@link #parse} reads. */
    static final Command STATUS =
            Command.script("cat " + FOLDER + "/beat 2>/dev/null && cat /proc/uptime /proc/sys/kernel/random/boot_id");

    /**
     * The file {@code id} names the loop that may run, {@code lease} asks it for more time, and {@code beat} is there
     * for as long as one of its events may be dated ahead. Subscribers at 5 Hz drop events that are under 0.2 s apart.
     */
    private static final String LOOP = """
            d=$1 id=$2 speed=$3 lease=$4 get=$5 inject=$6 zero=$7
            [ -f $d/beat ] && sleep 0.2
            read boot </proc/sys/kernel/random/boot_id
            read now idle </proc/uptime
            end=$((${now%.*} + $lease))
            while $get | grep -qE "$zero" && read owner <$d/id && [ $owner = $id ]; do
              read now idle </proc/uptime
              [ -f $d/lease ] && rm $d/lease && end=$((${now%.*} + $lease))
              [ ${now%.*} -le $end ] && $inject $speed -t 1 || break
              echo "held $id $speed $now $boot" >$d/$id && mv $d/$id $d/beat
              sleep 0.2
            done
            read owner <$d/id && [ $owner != $id ] && exit
            sleep 1
            read owner <$d/id && [ $owner != $id ] && exit
            $get | grep -qE "$zero" && $inject 0
            rm -rf $d
            """;

    /** An available speed of 0, in either shape that {@link ValueParser} reads. */
    private static final String ZERO = "status: 0,.*floatValues: \\[-?0\\.0]|\\(0x0\\), Value: -?0\\.0[ }]";

    /** A beat of this boot, and then the unit's uptime. */
    private static final Pattern BEAT = Pattern.compile(
            "held (?<id>\\d{1,18}) (?<speed>\\d+\\.\\d+(?:E-?\\d+)?) (?<at>\\d+\\.\\d+) (?<boot>\\S*)\\R"
                    + "(?<now>\\d+\\.\\d+) .*\\R\\k<boot>");

    /** A loop that was killed leaves its last beat behind. */
    private static final double MAX_BEAT_AGE_SECONDS = 3;

    private static final Duration POLL = Duration.ofMillis(50);

    /** The speed that is being held, with its hold's id for a time. */
    static Optional<PropertyValue> parse(String status) {
        Matcher beat = BEAT.matcher(status);
        if (!beat.lookingAt()) {
            return Optional.empty();
        }
        double age = Double.parseDouble(beat.group("now")) - Double.parseDouble(beat.group("at"));
        return age > MAX_BEAT_AGE_SECONDS
                ? Optional.empty()
                : Optional.of(
                        new PropertyValue(PropertyIds.SPEED, 0, Long.parseLong(beat.group("id")), beat.group("speed")));
    }

    /** Starts a loop, which takes over from any other with no gap. It has begun once {@link #parse} gives its speed. */
    void start(PropertyValue speed, Duration lease, Scope scope) {
        // Nobody hears the loop being refused, so the true speed is sent first, to learn whether the unit takes one.
        shell.inject(PropertyIds.SPEED, 0, "0", scope);
        String next = FOLDER + "/next";
        Command loop = Command.of("sh", "-c", LOOP, "pitwall-speed", FOLDER, speed.nanos())
                .with(String.valueOf(speed.raw()), lease.toSeconds(), shell.get(PropertyIds.SPEED, 0))
                .with(shell.verb("inject-vhal-event", PropertyIds.hex(PropertyIds.SPEED)), ZERO);
        shell.link()
                .text(
                        Command.of("mkdir", "-p", FOLDER)
                                .and(Command.of("echo", speed.nanos()).savedTo(next))
                                .and(Command.of("mv", next, FOLDER + "/id"))
                                .and(loop.detached()),
                        scope);
    }

    /** Gives the loop its whole lease again, if there is one. */
    void extend(Scope scope) {
        shell.link().run(Command.of("touch", FOLDER + "/lease"), scope);
    }

    /** Ends the loop, if there is one, and waits until none of its events is dated ahead. */
    void stop(Scope scope) {
        Command stop = Command.of("rm", "-f", FOLDER + "/id").then(STATUS);
        while (parse(shell.link().stdout(stop, scope)).isPresent()) {
            scope.sleep(POLL);
        }
        shell.link().run(Command.of("rm", "-rf", FOLDER), scope);
    }
}
