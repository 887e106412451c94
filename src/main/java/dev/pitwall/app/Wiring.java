package dev.pitwall.app;

import dev.pitwall.adb.AdbAddress;
import dev.pitwall.adb.AdbProgram;
import dev.pitwall.adb.AdbServer;
import dev.pitwall.cli.Cli;
import dev.pitwall.core.Lazy;
import dev.pitwall.core.PitwallException;
import dev.pitwall.core.Secrets;
import dev.pitwall.core.Subscription;
import dev.pitwall.device.Devices;
import dev.pitwall.device.identity.UnitSettings;
import dev.pitwall.device.identity.Units;
import dev.pitwall.journal.Journal;
import dev.pitwall.journal.Leases;
import dev.pitwall.journal.SecretRelay;
import dev.pitwall.journal.StopSwitch;
import dev.pitwall.settings.DataFolder;
import dev.pitwall.settings.Settings;
import dev.pitwall.store.Database;
import dev.pitwall.tools.Approver;
import dev.pitwall.tools.Catalogue;
import dev.pitwall.tools.Gate;
import dev.pitwall.tools.HostFolders;
import dev.pitwall.tools.Rule;
import dev.pitwall.tools.privacy.Privacy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** One Pitwall: its shared services and its features. Constructing it opens nothing. */
public final class Wiring implements Cli.Backend, AutoCloseable {
    private final Map<String, String> environment;
    private final Path workingFolder;
    private final DataFolder dataFolder;
    private final Database database;
    private final Settings settings;
    private final Units units;
    private final Privacy privacy;
    private final Journal journal;
    private final StopSwitch stop;
    private final Leases leases;
    private final SecretRelay secrets;
    private final Subscription erasing;
    private final Devices devices = new Devices();
    private final DemoHost demo;
    private final Lazy<Gate> gate = new Lazy<>(this::buildGate);

    private final DeviceToolsFeature deviceTools;
    private final MirrorFeature mirror;
    private final LogcatFeature logcat;
    private final HealthFeature health;
    private final VehicleFeature vehicle;
    private final RecorderFeature recorder;
    private final AgentFeature agent;
    private final ReproFeature repro;

    public Wiring(Map<String, String> environment, Path workingFolder) {
        this.environment = environment;
        this.workingFolder = workingFolder.toAbsolutePath();
        dataFolder = DataFolder.locate(environment);
        database = new Database(dataFolder.database());
        settings = new Settings(database, environment, workingFolder);
        units = new Units(database);
        privacy = new Privacy(unitSettings());
        journal = new Journal(database);
        stop = new StopSwitch(database);
        leases = new Leases(database);
        secrets = new SecretRelay(dataFolder.root().resolve("sockets"));
        erasing = Secrets.onLearned(secret -> eraseFromJournal());
        demo = new DemoHost(leases);

        deviceTools = new DeviceToolsFeature(this);
        mirror = new MirrorFeature(this);
        logcat = new LogcatFeature(this);
        health = new HealthFeature(this);
        vehicle = new VehicleFeature(this);
        recorder = new RecorderFeature(this);
        agent = new AgentFeature(this);
        repro = new ReproFeature(this);
    }

    @Override
    public Gate gate() {
        return gate.get();
    }

    @Override
    public Devices devices() {
        return devices;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public HostFolders folders() {
        return new HostFolders(workingFolder, dataFolder.output(), null);
    }

    @Override
    public Approver openWindow() {
        return deviceTools.openWindow();
    }

    @Override
    public AdbServer realServer(Duration timeout) {
        return new AdbServer(AdbAddress.from(environment), timeout, new AdbProgram(settings, environment));
    }

    @Override
    public AdbServer demoServer(Duration timeout, boolean share) {
        return AdbServer.onLoopback(demo.joinOrStart(share), timeout);
    }

    public Map<String, String> environment() {
        return environment;
    }

    public DataFolder dataFolder() {
        return dataFolder;
    }

    public Database database() {
        return database;
    }

    public Units units() {
        return units;
    }

    public UnitSettings unitSettings() {
        return new UnitSettings(settings, units);
    }

    public Journal journal() {
        return journal;
    }

    public StopSwitch stop() {
        return stop;
    }

    public Leases leases() {
        return leases;
    }

    Privacy privacy() {
        return privacy;
    }

    SecretRelay secrets() {
        return secrets;
    }

    DemoHost demo() {
        return demo;
    }

    DeviceToolsFeature deviceTools() {
        return deviceTools;
    }

    MirrorFeature mirror() {
        return mirror;
    }

    LogcatFeature logcat() {
        return logcat;
    }

    HealthFeature health() {
        return health;
    }

    VehicleFeature vehicle() {
        return vehicle;
    }

    RecorderFeature recorder() {
        return recorder;
    }

    AgentFeature agent() {
        return agent;
    }

    ReproFeature repro() {
        return repro;
    }

    /** Each uses only those before it. */
    List<Feature> features() {
        return List.of(deviceTools, mirror, logcat, health, vehicle, recorder, agent, repro);
    }

    /** Closes everything, last made first, whatever fails on the way. */
    @Override
    public void close() {
        Deque<AutoCloseable> parts = new ArrayDeque<>(List.of(database, leases, stop, secrets, erasing, demo));
        parts.addAll(features());
        while (!parts.isEmpty()) {
            try {
                parts.removeLast().close();
            } catch (Exception e) {
                LoggerFactory.getLogger(Wiring.class)
                        .warn("While closing: {}", PitwallException.of(e).getMessage());
            }
        }
    }

    /** Only a Pitwall that has a gate has journalled anything. */
    private void eraseFromJournal() {
        try {
            gate.ifMade().ifPresent(used -> journal.hideSecrets());
        } catch (PitwallException e) {
            LoggerFactory.getLogger(Wiring.class).warn("While erasing a password from the journal: {}", e.getMessage());
        }
    }

    private Gate buildGate() {
        Catalogue catalogue = new Catalogue(
                features().stream().flatMap(feature -> feature.tools().stream()).toList());
        List<Rule> rules =
                features().stream().flatMap(feature -> feature.rules().stream()).toList();
        return new Gate(catalogue, rules, devices, stop, journal, privacy);
    }
}
